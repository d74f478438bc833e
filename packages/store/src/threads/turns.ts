import { randomUUID } from 'node:crypto';
import {
  FILES_KEY,
  shownMessage,
  titleOf,
  UNSTORED_VERSION,
  type Actor,
  type Exchange,
  type Leg,
  type MessageQuery,
  type PlanState,
  type ReasoningLevel,
  type RemoteCommand,
  type Transcript,
  type Turn,
  type TurnCommand,
  type TurnOrigin,
  type TurnTrace,
  type Usage,
} from '@capstan/contracts';
import { actorOf, inScope, type Owner } from '../access/owner.ts';
import type { Database } from '../database/database.ts';
import { isId, storableText } from '../database/text.ts';
import { onBranch } from './branches.ts';
import { toTurn, TURN_COLUMNS, type TurnRow } from './turn-row.ts';

export type Admission =
  /** `unattendedLeg` is the turn's running leg, if nobody is working on it. */
  | { outcome: 'created' | 'existing'; turnId: string; unattendedLeg: Leg | null }
  | { outcome: 'busy'; activeTurnId: string }
  /** An earlier turn has fixed another profile for the thread. */
  | { outcome: 'other_profile' }
  /** The thread is being deleted, or the hop or follow-up is no longer wanted. */
  | { outcome: 'retired' };

export type NewCommand = Omit<TurnCommand, 'parentTurnId'> | Omit<RemoteCommand, 'parentTurnId'>;

/** What comes with a command, and is no part of it. */
export interface Circumstances {
  /** The level of reasoning that the person picked. */
  reasoning?: ReasoningLevel;
  trace?: TurnTrace;
  /** The id of the turn of which this is an edit or a regeneration. */
  replaces?: string;
  /** The queued message that it was. If that has been removed, the outcome is `retired`. */
  queuedId?: string;
}

/** A turn as its worker needs it. */
export interface AdmittedTurn<Command = TurnCommand | RemoteCommand> {
  threadId: string;
  agentId: string;
  /** Counts the thread's turns from 0. */
  position: number;
  /** The turn at which the thread last forked on the way to this one, which may be this one. */
  forkId?: string;
  /** The turn of which it is an edit or a regeneration. */
  replacesId?: string;
  /** Its owner's, as they were when it was admitted. */
  personalInstructions?: string;
  command: Command;
  /** The user as they are now, with the scopes that the turn was asked under. */
  user: Actor;
  /** Whether its thread had a file when it was admitted, or at any earlier turn. */
  hasFiles: boolean;
}

export interface ListedTurn extends Turn {
  position: number;
  idempotencyKey: string;
  message: string;
  origin: TurnOrigin | null;
  /** Null until a leg has ended. */
  transcript: Transcript | null;
  lastEvent: number;
}

type ListedRow = TurnRow & Omit<ListedTurn, keyof Turn> & { plan: PlanState | null };

type Optional = 'forkId' | 'replacesId' | 'personalInstructions';
type AdmittedRow = Omit<AdmittedTurn, Optional> &
  Pick<TurnCommand, 'message' | 'parentTurnId'> &
  Record<Optional, string | null>;

type HistoryRow = Exchange & { skipped: number | null; command: NewCommand | null };

export class Turns {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The store names the parent, since only it knows which turn is last. */
  async admit(
    threadId: string,
    idempotencyKey: string,
    admitted: NewCommand,
    { reasoning, trace, replaces, queuedId }: Circumstances = {},
  ): Promise<Admission> {
    const { message, ...command } = admitted;
    const { origin } = command;
    const { outcome, id, leg } = await this.#database.one<{
      outcome: Admission['outcome'];
      id: string;
      leg: Leg | null;
    }>(
      `SELECT outcome, job_id AS id, unattended_leg(job_id) AS leg
       FROM admit_turn($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)`,
      [
        randomUUID(),
        threadId,
        storableText(idempotencyKey),
        storableText(titleOf(shownMessage(message, origin))),
        JSON.stringify(message),
        JSON.stringify(command),
        JSON.stringify({ ...command.budget, trace }),
        profileKeptBy(admitted),
        reasoning,
        JSON.stringify(origin),
        origin?.kind === 'hop' ? origin.hopId : null,
        origin?.kind === 'follow_up' ? origin.askingTurnId : null,
        command.history !== undefined,
        replaces,
        queuedId,
        command.memory === 'learn',
      ],
    );
    if (outcome === 'retired' || outcome === 'other_profile') return { outcome };
    return outcome === 'busy'
      ? { outcome, activeTurnId: id }
      : { outcome, turnId: id, unattendedLeg: leg };
  }

  async findByKey(threadId: string, idempotencyKey: string): Promise<string | undefined> {
    const row = await this.#database.first<{ id: string }>(
      'SELECT id FROM turns WHERE thread_id = $1 AND idempotency_key = $2',
      [threadId, storableText(idempotencyKey)],
    );
    return row?.id;
  }

  async find(owner: Owner, id: string): Promise<Turn | undefined> {
    if (!isId(id)) return undefined;
    const row = await this.#database.first<TurnRow>(
      `SELECT ${TURN_COLUMNS} FROM jobs j
       WHERE j.id = $1 AND j.user_id = $2 AND j.thread_id IS NOT NULL AND ${inScope('j.agent', '$3')}`,
      [id, owner.id, owner.scopes?.agents],
    );
    return row && toTurn(row);
  }

  /** Undefined once the turn's thread has been deleted. */
  async load(id: string): Promise<AdmittedTurn | undefined> {
    const row = await this.#database.first<AdmittedRow>(
      `SELECT t.thread_id AS "threadId", j.agent AS "agentId", t.position, t.message, t.parent_id AS "parentTurnId", t.command,
              user_json(u) AS user, t.replaces_id AS "replacesId", t.personal_instructions AS "personalInstructions",
              (SELECT id FROM turns WHERE thread_id = t.thread_id AND follows IS NOT NULL AND position <= t.position
               ORDER BY position + 0 DESC LIMIT 1) AS "forkId",
              EXISTS (SELECT FROM workspace_files WHERE thread_id = t.thread_id AND created_at <= j.created_at)
                OR EXISTS (SELECT FROM calls WHERE job_id IN (t.id, t.parent_id) AND key = '${FILES_KEY}' AND NOT superseded) AS "hasFiles"
       FROM turns t JOIN jobs j ON j.id = t.id JOIN users u ON u.id = j.user_id WHERE t.id = $1`,
      [id],
    );
    if (!row) return undefined;
    const { command, message, parentTurnId, forkId, replacesId, personalInstructions, ...turn } =
      row;
    const user = actorOf(turn.user, command.scopes);
    return {
      ...turn,
      ...(forkId && { forkId }),
      ...(replacesId && { replacesId }),
      ...(personalInstructions && { personalInstructions }),
      user,
      command: { ...command, message, parentTurnId },
    };
  }

  /**
   * The end of the chain of turns that leads to this one, oldest first: about `bytes` of it, and how
   * many turns come before. A huge turn counts for only a share, so that it does not hide all others.
   * The transcripts come without their plans. A history that the chain's first turn brought comes first.
   */
  async history(
    lastTurnId: string,
    bytes: number,
  ): Promise<{ exchanges: Exchange[]; skipped: number }> {
    const rows = await this.#database.rows<HistoryRow>(
      `WITH RECURSIVE chain AS (
         SELECT id, parent_id, position, message, transcript, origin, 0::bigint AS newer FROM turns WHERE id = $1
         UNION ALL
         SELECT t.id, t.parent_id, t.position, t.message, t.transcript, t.origin, so_far.bytes
         FROM chain c
         CROSS JOIN LATERAL (
           SELECT c.newer + least(octet_length(c.message::text) + octet_length(c.transcript::text), $2::bigint / 8)
         ) so_far (bytes)
         JOIN turns t ON t.id = c.parent_id
         WHERE so_far.bytes < $2::bigint
       )
       SELECT message, transcript, origin,
              (SELECT call_result(result, blob_hash) FROM calls
               WHERE job_id = chain.id AND key = '${FILES_KEY}' AND NOT superseded) AS files,
              CASE WHEN parent_id IS NOT NULL AND position = min(position) OVER () THEN (
                SELECT count(*)::int - 1 FROM turns t, branch_positions(t.thread_id, t.position) WHERE t.id = chain.id
              ) END AS skipped,
              CASE WHEN parent_id IS NULL THEN (
                -- As text, since the operators of JSON refuse a document that holds NUL.
                SELECT command FROM turns WHERE id = chain.id AND command::text LIKE '%"history":%'
              ) END AS command
       FROM chain ORDER BY position`,
      [lastTurnId, bytes],
    );
    const exchanges = rows.map(({ message, transcript, origin, files }) => ({
      message,
      transcript,
      ...(origin && { origin }),
      ...(files && { files }),
    }));
    const [oldest] = rows;
    return {
      exchanges: [...(oldest?.command?.history ?? []), ...exchanges],
      skipped: oldest?.skipped ?? 0,
    };
  }

  /** Null until a leg has ended, and undefined once the turn's thread has been deleted. */
  async transcript(id: string): Promise<Transcript | null | undefined> {
    const row = await this.#database.first<Pick<ListedRow, 'transcript' | 'plan'>>(
      'SELECT transcript, plan FROM turns WHERE id = $1',
      [id],
    );
    return row && withPlan(row);
  }

  /** The last turn of the thread's current branch. */
  async headId(threadId: string): Promise<string | undefined> {
    const row = await this.#database.first<{ id: string }>(
      'SELECT id FROM turns WHERE thread_id = $1 AND position = (SELECT head_position($1))',
      [threadId],
    );
    return row?.id;
  }

  /** The turn that began the chain of handoffs to which a turn belongs. Mostly that is the turn itself. */
  firstOfChain(id: string): Promise<{ turnId: string; threadId: string } | undefined> {
    return this.#database.first(
      `SELECT t.id AS "turnId", t.thread_id AS "threadId"
       FROM jobs j JOIN turns t ON t.id = coalesce(j.payer_id, j.id) WHERE j.id = $1`,
      [id],
    );
  }

  /** What the models of a turn and of its handoffs used, in all or since an interrupt was answered. */
  usage(id: string, sinceInterruptId?: string): Promise<Usage> {
    const sum = (field: keyof Usage): string =>
      `coalesce(sum((used ->> '${field}')::float8), 0) AS "${field}"`;
    return this.#database.one(
      `SELECT ${sum('inputTokens')}, ${sum('outputTokens')}, ${sum('cachedTokens')}, ${sum('reasoningTokens')}
       FROM calls c, coalesce(c.reported_usage, c.estimated_usage) AS used
       WHERE c.job_id IN (SELECT id FROM jobs WHERE id = $1 OR payer_id = $1) AND c.kind = 'model'
         AND ($2::uuid IS NULL OR c.started_at >= (SELECT closed_at FROM interrupts WHERE id = $2))`,
      [id, sinceInterruptId],
    );
  }

  /** What a turn says if no model brings it to an answer. Only one that nobody typed can have that. */
  async standIn(id: string): Promise<string | undefined> {
    const row = await this.#database.first<{ command: NewCommand }>(
      'SELECT command FROM turns WHERE id = $1 AND origin IS NOT NULL',
      [id],
    );
    return row?.command.standIn;
  }

  /** The last turn of the current branch that has a transcript. */
  async lastInHistory(threadId: string): Promise<string | null> {
    const row = await this.#database.first<{ id: string }>(
      `SELECT id FROM turns WHERE thread_id = $1 AND transcript IS NOT NULL AND ${onBranch('position')}
       ORDER BY position DESC LIMIT 1`,
      [threadId],
    );
    return row?.id ?? null;
  }

  /** The files that each turn's message named, and when it and the message before it came. */
  async sends(
    threadId: string,
    turnIds: string[],
  ): Promise<{ turnId: string; named?: string[]; since: string; at: string }[]> {
    const rows = await this.#database.rows<{
      id: string;
      command: TurnCommand;
      since: Date;
      at: Date;
    }>(
      `SELECT t.id, t.command, coalesce(earlier.created_at, 'epoch') AS since, j.created_at AS at
       FROM turns t JOIN jobs j ON j.id = t.id
       LEFT JOIN jobs earlier ON earlier.id = (
         SELECT id FROM turns WHERE thread_id = $1 AND position < t.position ORDER BY position DESC LIMIT 1
       )
       WHERE t.thread_id = $1 AND t.id = ANY ($2::uuid[])`,
      [threadId, turnIds],
    );
    return rows.map(({ id, command, since, at }) => ({
      turnId: id,
      named: command.files,
      since: since.toISOString(),
      at: at.toISOString(),
    }));
  }

  /** The turns of the current branch, on or back from a position. Positions have gaps where it forks. */
  async list(
    threadId: string,
    fromPosition: number,
    limit: number,
    order?: MessageQuery['order'],
  ): Promise<ListedTurn[]> {
    const [reached, direction] = order === 'newest' ? ['<=', 'DESC'] : ['>=', 'ASC'];
    const rows = await this.#database.rows<ListedRow>(
      `SELECT ${TURN_COLUMNS}, t.position, t.idempotency_key AS "idempotencyKey", t.message,
              t.origin, t.transcript, t.plan, j.last_event AS "lastEvent"
       FROM turns t JOIN jobs j ON j.id = t.id
       WHERE t.thread_id = $1 AND t.position ${reached} $2::bigint AND ${onBranch('t.position')}
       ORDER BY t.position ${direction} LIMIT $3`,
      [threadId, fromPosition, limit],
    );
    return rows.map(toListedTurn);
  }
}

function toListedTurn({ transcript, plan, ...row }: ListedRow): ListedTurn {
  return { ...row, ...toTurn(row), transcript: withPlan({ transcript, plan }) };
}

function withPlan({ transcript, plan }: Pick<ListedRow, 'transcript' | 'plan'>): Transcript | null {
  return transcript && plan ? { ...transcript, plan } : transcript;
}

function profileKeptBy(command: NewCommand): string | null {
  if (!command.profile) return command.threadProfile;
  return command.profile.version === UNSTORED_VERSION ? null : command.profile.name;
}
