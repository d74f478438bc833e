import type { ModelResult, Price, Shortfall, Stage, Usage } from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { storableText } from '../database/text.ts';
import { fenceArguments, type Barrier, type Fence } from '../jobs/fence.ts';
import { batchArguments, toAppended, type Appended, type Batch } from '../log/log.ts';
import { targetArguments, type Target } from './call-queue.ts';

/** Identifies a stored request, so that a later one which extends it need not repeat it. */
export interface RequestMark {
  callId: string;
  length: number;
  hash: string;
}

/** What a dispatch asks of the limits on its job. */
export interface Bid {
  /** A count that the provider's will not exceed. */
  inputTokens: number;
  /** The most that a million tokens can cost, in dollars. */
  inputRate: number;
  outputRate: number;
  /** The output ceiling that is wanted. */
  ceiling: number;
  /** Rather than wait for other calls to settle, it takes a ceiling of this or more. */
  ample: number;
  /** A lower ceiling would be of no use. */
  floor: number;
  /** Of the job's own limits. A spend cap is open to it whole. */
  share: number;
  /** Whether the job's ceiling on the number of calls applies. */
  guarded: boolean;
  /** The share of its own limits at which a job starts to economize. */
  economyShare: number;
  /** Whether a cheaper model could make this call. */
  mayEconomize: boolean;
}

export type Claim =
  | { outcome: 'claimed'; ceiling: number }
  /** Settled spend leaves no room. */
  | { outcome: 'short'; shortfall: Shortfall }
  /** There is room, but its provider has no slot free. */
  | { outcome: 'queued' }
  /** `wait`: only other calls' reservations are in the way. `economize`: bid for the cheaper model. */
  | { outcome: 'wait' | 'economize' | Barrier };

interface ModelCall {
  key: string;
  model: string;
  stage: Stage;
}

export interface Dispatch extends ModelCall {
  mark: RequestMark;
  /** The items that the request adds to that of the call `baseId`. */
  request: { baseId: string | null; added: unknown[] };
  /** The rest of the request, apart from the ceiling that the claim decides. */
  parameters: object;
  price?: Price;
  bid: Bid;
  target: Target;
}

export interface Settlement {
  callId: string;
  status: 'done' | 'failed' | 'lost';
  /** True when this dispatch is not its key's last word. */
  superseded: boolean;
  result: unknown;
  /** An estimate is charged only up to the reservation. */
  charged: { usd: number; tokens: number };
  estimated: boolean;
  answeredBy?: string;
  usage?: { reported?: Usage; raw?: object; estimated: Usage };
}

export class ModelCalls {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Reserves a dispatch's worst case. Any outcome but `claimed` leaves no row. */
  claim(fence: Fence, dispatch: Dispatch): Promise<Claim> {
    const { key, model, stage, mark, request, parameters, price, bid, target } = dispatch;
    return this.#database.call('claim_model_call', [
      ...fenceArguments(fence),
      mark.callId,
      key,
      storableText(model),
      stage,
      JSON.stringify(request.added),
      JSON.stringify(parameters),
      request.baseId,
      mark.length,
      mark.hash,
      JSON.stringify(price),
      JSON.stringify(bid),
      ...targetArguments(target),
    ]);
  }

  /** Finishes a key without a dispatch. */
  refuse(fence: Fence, call: ModelCall, result: ModelResult): Promise<'finished' | Barrier> {
    return this.#database.call('refuse_model_call', [
      ...fenceArguments(fence),
      call.key,
      storableText(call.model),
      call.stage,
      JSON.stringify(result),
    ]);
  }

  /** Finishes a dispatch in the same transaction as its remaining events. */
  async settle(batch: Batch, settlement: Settlement): Promise<Appended> {
    const { callId, status, superseded, result, charged, estimated, answeredBy, usage } =
      settlement;
    const first = await this.#database.call<number | null>('settle_model_call', [
      ...batchArguments(batch),
      callId,
      status,
      superseded,
      JSON.stringify(result),
      charged.usd,
      charged.tokens,
      estimated,
      answeredBy && storableText(answeredBy),
      JSON.stringify(usage?.reported),
      JSON.stringify(usage?.raw),
      JSON.stringify(usage?.estimated),
    ]);
    return toAppended(first);
  }

  /** What a job has spent so far, and on how many dispatches. */
  spend(jobId: string): Promise<{ usd: number; tokens: number; calls: number }> {
    return this.#database.one(
      `SELECT coalesce(sum(usd), 0)::float8 AS usd, coalesce(sum(tokens), 0)::float8 AS tokens, count(*)::int AS calls
       FROM calls WHERE job_id = $1 AND kind = 'model' AND tokens > 0`,
      [jobId],
    );
  }

  /** The mark of a scope's newest request. */
  lastMark(jobId: string, scope: string): Promise<RequestMark | undefined> {
    return this.#database.first(
      `SELECT id AS "callId", request_length AS length, request_hash AS hash FROM calls
       WHERE job_id = $1 AND scope = $2 AND kind = 'model' AND status <> 'refused'
       ORDER BY position DESC LIMIT 1`,
      [jobId, scope],
    );
  }

  /** The pieces of a call's request, first to last. */
  async requestPieces(callId: string): Promise<unknown[][]> {
    const rows = await this.#database.rows<{ request: unknown[] }>(
      `WITH RECURSIVE chain AS (
         SELECT base_id, position, request FROM calls WHERE id = $1
         UNION ALL
         SELECT c.base_id, c.position, c.request FROM calls c JOIN chain ON c.id = chain.base_id
       )
       SELECT request FROM chain WHERE request IS NOT NULL ORDER BY position`,
      [callId],
    );
    return rows.map((row) => row.request);
  }
}
