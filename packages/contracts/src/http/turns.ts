import { z } from 'zod';
import { loweredBudgetSchema } from '../budget/budget.ts';
import { nameSchema } from '../config/fields.ts';
import { reasoningLevelSchema } from '../profiles/profile-config.ts';
import type { TurnStatus } from '../log/transcript.ts';

export const newTurnSchema = z.strictObject({
  message: z.string().regex(/\S/, 'must not be empty'),
  /** Needs the permission `approvals.skip`. */
  skipApprovals: z.boolean().optional(),
  /** Only a thread's first message can choose it. */
  profile: nameSchema.optional(),
  /** One of the profile's levels. */
  reasoning: reasoningLevelSchema.optional(),
  /** Lowers the agent's limits for this message. */
  budget: loweredBudgetSchema.optional(),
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
  usd: number;
  tokens: number;
  estimated: boolean;
  startedAt: string;
  endedAt: string | null;
}

export interface CallDetail extends Call {
  request: unknown;
  result: unknown;
  /** A result that came after the call was recorded as `unknown`. The model never saw it. */
  lateResult: unknown;
}
