import { z } from 'zod';
import { labelSchema, type User } from '../access/users.ts';
import { loweredBudgetSchema } from '../budget/budget.ts';
import { nameSchema } from '../config/fields.ts';
import { pageQuerySchema } from '../http/common.ts';
import type { AgentRef } from '../roster/agent.ts';
import { cadenceSchema, timeZoneSchema } from './cadence.ts';
import type { ScheduleRun } from './run.ts';

export const FAILURES_BEFORE_PAUSE = 10;
export const MAX_SCHEDULE_PROMPT_LENGTH = 100_000;

const approvalsSchema = z.strictObject({
  /** What becomes of a call that needs approval: it is refused and reported, or waits in the inbox. */
  onApproval: z.enum(['refuse', 'wait']).default('refuse'),
  /** The tools that run without approval. Any at all needs the permission `approvals.skip`. */
  skip: z.union([z.literal('all'), z.array(z.string().min(1).max(256)).max(200)]).default([]),
});

const fields = {
  name: labelSchema,
  /** An agent's id or name. */
  agent: z.string().min(1).max(64),
  prompt: z
    .string()
    .max(MAX_SCHEDULE_PROMPT_LENGTH)
    .refine((text) => text.trim() !== '', 'must not be empty'),
  cadence: cadenceSchema,
  timeZone: timeZoneSchema,
  /** Null leaves it to the agent. */
  profile: nameSchema.nullable(),
  /** Lowers the agent's limits for each run. */
  budget: loweredBudgetSchema,
  approvals: approvalsSchema,
  enabled: z.boolean(),
};

export const newScheduleSchema = z.strictObject({
  ...fields,
  profile: fields.profile.default(null),
  budget: fields.budget.default({}),
  approvals: fields.approvals.prefault({}),
  enabled: fields.enabled.default(true),
});
export type NewSchedule = z.input<typeof newScheduleSchema>;
export type ScheduleDefinition = z.output<typeof newScheduleSchema>;

export const scheduleChangeSchema = z.strictObject(fields).partial();
export type ScheduleChange = z.input<typeof scheduleChangeSchema>;

export const scheduleQuerySchema = pageQuerySchema.extend({
  /** Everyone's, instead of the caller's own. */
  all: z.stringbool().default(false),
});
export type ScheduleQuery = z.output<typeof scheduleQuerySchema>;

/** What a finished chat suggests for a schedule. */
export type ScheduleDraft = Pick<ScheduleDefinition, 'name' | 'agent' | 'prompt' | 'profile'>;

export interface Schedule extends Omit<ScheduleDefinition, 'agent'> {
  id: string;
  owner: Pick<User, 'id' | 'name'>;
  agent: AgentRef;
  /** Why it is disabled, if its owner did not do that. */
  pausedBy: 'failures' | 'archived' | null;
  failuresInARow: number;
  /** Null while it is disabled. */
  nextRunAt: string | null;
  /** The time at which it was due, if no worker has taken that run up. */
  lateSince: string | null;
  lastRun: ScheduleRun | null;
  createdAt: string;
  updatedAt: string;
}
