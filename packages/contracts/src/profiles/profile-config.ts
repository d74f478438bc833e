import { z } from 'zod';
import { nameSchema } from '../config/fields.ts';

const modelReferenceSchema = z.string().regex(/^[^/]+\/.+$/, 'must have the form PROVIDER/MODEL');

export const stageSchema = z.enum([
  'router',
  'planner',
  'expander',
  'worker',
  'summary',
  'verifier',
  'synthesizer',
  'subagent',
  'memory',
  'judge',
]);

/** `direct` is the tool loop of a direct turn, which has the profile's own model. */
export type Stage = z.infer<typeof stageSchema> | 'direct';

/** From the least thinking to the most. */
export const reasoningLevelSchema = z.enum(['none', 'low', 'medium', 'high']);
export type ReasoningLevel = z.infer<typeof reasoningLevelSchema>;

export const profileSchema = z.strictObject({
  name: nameSchema,
  description: z.string().max(500).default(''),
  model: modelReferenceSchema.optional(),
  /** Takes over once a turn has spent most of its budget. */
  economyModel: modelReferenceSchema.optional(),
  /** The levels that people may choose. */
  reasoningLevels: z.array(reasoningLevelSchema).default([]),
  /** The level of a turn that chooses none. */
  reasoning: reasoningLevelSchema.optional(),
  temperature: z.number().min(0).max(2).optional(),
  maxOutputTokens: z.int().positive().max(10_000_000).default(32_768),
  /** No turn with this profile spends more, whatever its agent's budget and its grants. */
  maxUsd: z.number().min(0).max(1e9).optional(),
  stages: z
    .partialRecord(
      stageSchema,
      z.strictObject({
        model: modelReferenceSchema.optional(),
        reasoning: z.enum([...reasoningLevelSchema.options, 'inherit']).optional(),
      }),
    )
    .default({}),
});
export type ProfileConfig = z.output<typeof profileSchema>;

/** The profile of every agent that names none. Without it, the oldest profile serves. */
export const DEFAULT_PROFILE = 'default';
