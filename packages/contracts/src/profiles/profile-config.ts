import { z } from 'zod';
import { nameSchema } from '../config/fields.ts';

const modelReferenceSchema = z
  .string()
  .max(321)
  .regex(/^[^/]+\/.+$/, 'must have the form PROVIDER/MODEL');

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

/** The level of a stage that names none. Thinking in the router would delay every answer. */
export function usualStageLevel(stage: Stage): ReasoningLevel | 'inherit' {
  return stage === 'router' ? 'none' : 'inherit';
}

const profileFields = z.strictObject({
  name: nameSchema,
  /** Capstan counts it, and ignores the one that it is given. */
  version: z.int().positive().default(1),
  /** True moves the default here. Left out, the default stays where it is. */
  default: z.boolean().optional(),
  disabled: z.boolean().default(false),
  description: z.string().max(500).default(''),
  model: modelReferenceSchema.optional(),
  /** Takes over once a turn has spent most of its budget. */
  economyModel: modelReferenceSchema.optional(),
  /** The levels that people may choose. */
  reasoningLevels: z
    .array(reasoningLevelSchema)
    .overwrite((levels) => reasoningLevelSchema.options.filter((level) => levels.includes(level)))
    .default([]),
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

export const profileSchema = profileFields.refine(
  ({ reasoning, reasoningLevels }) =>
    !reasoning || reasoningLevels.length === 0 || reasoningLevels.includes(reasoning),
  { path: ['reasoning'], error: 'must be one of reasoningLevels' },
);
export type ProfileConfig = z.output<typeof profileSchema>;
