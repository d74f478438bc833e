import { z } from 'zod';
import { loweredBudgetSchema } from '../budget/budget.ts';
import { nameSchema } from '../config/fields.ts';
import type { Price } from '../config/models.ts';
import type { Usage } from '../journal/model.ts';
import type { Resolution } from '../operations/unknown-calls.ts';
import { turnModeSchema } from '../plan/plan.ts';
import { reasoningLevelSchema } from '../profiles/profile-config.ts';
import type { TurnStatus } from '../log/transcript.ts';

export const MAX_ATTACHMENTS = 100;

export const newTurnSchema = z.strictObject({
  message: z.string().regex(/\S/, 'must not be empty'),
  /** The ids of the thread's files that belong to this message. Default: the uploads since the last one. */
  files: z.array(z.guid()).max(MAX_ATTACHMENTS).optional(),
  /** The id of the turn whose message this is an edit of. That turn stays, on a branch of its own. */
  replaces: z.guid('must be the id of a turn').optional(),
  /** Needs the permission `approvals.skip`. */
  skipApprovals: z.boolean().optional(),
  /** Only a thread's first message can choose it. */
  profile: nameSchema.optional(),
  /** One of the profile's levels. */
  reasoning: reasoningLevelSchema.optional(),
  /** `direct` and `plan` decide for an agent in `auto` mode. `preview` is open to any agent. */
  mode: turnModeSchema.optional(),
  /** Lowers the agent's limits for this message. */
  budget: loweredBudgetSchema.optional(),
  /** The agent answers directly, with no tool, skill or colleague: for text that is not to be trusted. */
  withoutTools: z.boolean().optional(),
  /** Memory learns nothing from it: for a message that the person did not write. */
  withoutLearning: z.boolean().optional(),
  /** A JSON Schema. The answer is then a JSON value that meets it. */
  answerSchema: z.record(z.string(), z.unknown()).optional(),
});
export type NewTurn = z.infer<typeof newTurnSchema>;

export interface Admitted {
  turnId: string;
  outcome: 'created' | 'existing';
}

export interface Spend {
  usd: number;
  /** All input and output, cached and reasoning included. */
  tokens: number;
  /** True when some of it is our estimate rather than a provider's report. */
  estimated: boolean;
  /** The part of `usd` that is our estimate. */
  estimatedUsd: number;
  /** True when a model without a known price took part, so `usd` is too low. */
  unpriced: boolean;
}

export interface Turn {
  id: string;
  threadId: string;
  status: TurnStatus;
  spend: Spend;
  createdAt: string;
  endedAt: string | null;
}

export type CallKind = 'model' | 'tool' | 'read';
export type CallStatus = 'waiting' | 'started' | 'done' | 'failed' | 'refused' | 'lost' | 'unknown';

/** One row of a journal. */
export interface Call {
  id: string;
  key: string;
  kind: CallKind;
  /** The model or tool that was called. */
  name: string;
  status: CallStatus;
  /** It was lost or given up, which left its key free for another call. */
  superseded: boolean;
  usd: number;
  tokens: number;
  /** The charge is our own figure, and not the provider's. */
  estimated: boolean;
  /** Its model has no known price, so it is charged only tokens. */
  unpriced: boolean;
  /** Its worst case, which was held while it was in flight. */
  reserved: { usd: number; tokens: number };
  /** The provider reported more than was reserved. */
  overrun: boolean;
  /** Null unless it is a model call, as are `ceiling`, `answeredBy` and both usages. */
  stage: string | null;
  /** The most output that it was allowed, in tokens. */
  ceiling: number | null;
  /** The model that the provider says answered. */
  answeredBy: string | null;
  reportedUsage: Usage | null;
  estimatedUsage: Usage | null;
  /** Present if it is `unknown`, and an operator has found out what came of it. */
  resolution?: Resolution;
  startedAt: string;
  endedAt: string | null;
}

export interface PricedCall extends Call {
  /** In dollars for a million tokens, as it was when the call was made. */
  price: Price | null;
  /** The provider's own usage object, untouched. */
  rawUsage: Record<string, unknown> | null;
}

export interface CallDetail extends PricedCall {
  /** For a model, the whole `ModelRequest`. */
  request: unknown;
  result: unknown;
  /** A result that came after the call was recorded as `unknown`. The model never saw it. */
  lateResult: unknown;
  /** Its request and result are past their retention, and are null. */
  erased: boolean;
}
