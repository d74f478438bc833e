import type { HandoffRefusal, HopAsk, ToolOutcome } from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { storableText } from '../database/text.ts';
import { fenceArguments, type Barrier, type Fence } from '../jobs/fence.ts';

/** A call of `message_agent`. */
interface AskingCall {
  key: string;
  /** As they were read, or else the model's own text. */
  args: unknown;
}

export interface NewHop {
  /** Equal for the same ask of one turn, as is the digest. */
  id: string;
  digest: string;
  depth: number;
  ask: HopAsk;
  seconds: number;
  /** How many hops its turn may make. */
  maxHops: number;
  /** What the model is told in each case. `last` is a hop that leaves room for no other. */
  outcomes: Record<'asked' | 'last' | 'repeated' | 'full', ToolOutcome>;
}

export interface RefusedHop {
  reason: HandoffRefusal;
  outcome: ToolOutcome;
  /** For the audit trail. */
  detail?: Record<string, unknown>;
}

/** The asking side of handoffs. Each write also finishes the call, and a key's first row stands. */
export class HopAsks {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** `finished` means that this write made no hop. */
  record(fence: Fence, call: AskingCall, hop: NewHop): Promise<'recorded' | 'finished' | Barrier> {
    const { asked, last, repeated, full } = hop.outcomes;
    return this.#database.call('record_hop', [
      ...fenceArguments(fence),
      call.key,
      JSON.stringify(call.args),
      hop.id,
      hop.digest,
      hop.depth,
      hop.ask.to.id,
      storableText(hop.ask.to.name),
      JSON.stringify(hop.ask),
      hop.seconds,
      hop.maxHops,
      ...[asked, last, repeated, full].map((outcome) => JSON.stringify(outcome)),
    ]);
  }

  refuse(fence: Fence, call: AskingCall, refusal: RefusedHop): Promise<'finished' | Barrier> {
    return this.#database.call('refuse_hop', [
      ...fenceArguments(fence),
      call.key,
      JSON.stringify(call.args),
      JSON.stringify(refusal.outcome),
      refusal.reason,
      JSON.stringify(refusal.detail),
    ]);
  }

  async count(turnId: string): Promise<number> {
    const { count } = await this.#database.one<{ count: number }>(
      'SELECT count(*)::int FROM hops WHERE asking_job_id = $1',
      [turnId],
    );
    return count;
  }
}
