import { z } from 'zod';
import { partSchema } from '../log/parts.ts';
import { planRemarkSchema, planStepSchema } from './plan.ts';

export const stepStatusSchema = z.enum([
  'pending',
  'running',
  /** For a person. */
  'waiting',
  'verifying',
  'passed',
  /** It has a result, which the verifier could not judge. Steps behind it run. */
  'unchecked',
  'failed',
  /** By a limit. It keeps what it found. */
  'stopped',
  /** It was optional. Steps behind it run. */
  'dropped',
  /** The turn ended first. */
  'cancelled',
]);
export type StepStatus = z.infer<typeof stepStatusSchema>;

export function isFinalStep(status: StepStatus): boolean {
  return !['pending', 'running', 'waiting', 'verifying'].includes(status);
}

export const verdictSchema = z.object({ passed: z.boolean(), reason: z.string() });
export type Verdict = z.infer<typeof verdictSchema>;

const tryStateSchema = z.object({
  /** The `subagentRunId` of its events, and the start of its calls' keys. */
  runId: z.string(),
  /** Whether its segment of the current run has yet to be closed. */
  open: z.boolean(),
  parts: z.array(partSchema),
  verdict: verdictSchema.optional(),
});
export type TryState = z.infer<typeof tryStateSchema>;

const stepStateSchema = planStepSchema.extend({
  status: stepStatusSchema,
  /** Why it did not pass. */
  reason: z.string().optional(),
  /** Epoch milliseconds. */
  startedAt: z.number().optional(),
  endedAt: z.number().optional(),
  /** Up to its last finished try, checks included. A mapped step's own is that of finding its items. */
  spend: z.object({ usd: z.number(), tokens: z.number() }).optional(),
  tries: z.array(tryStateSchema),
});
export type StepState = z.infer<typeof stepStateSchema>;

export const planStateSchema = z.object({
  /** In the plan's order. A mapped step's children follow it. */
  steps: z.array(stepStateSchema),
  remarks: z.array(planRemarkSchema),
});
export type PlanState = z.infer<typeof planStateSchema>;

/** What has changed about a step. A verdict is that of its newest try. */
export type StepChange = Pick<StepState, 'id'> &
  Partial<Pick<StepState, 'status' | 'reason' | 'startedAt' | 'endedAt' | 'spend'>> & {
    verdict?: Verdict;
  };
