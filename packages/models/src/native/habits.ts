import type { Lessons } from '@capstan/contracts';
import { z } from 'zod';

const lastingSchema = z
  .object({
    /** The names of the `ThinkingForm`s that it refuses. */
    refusedThinking: z.array(z.string()),
    refusesTemperature: z.boolean(),
    refusesSchemaMode: z.boolean(),
    refusesStream: z.boolean(),
    refusesEncryptedReasoning: z.boolean(),
    /** Its server answers only Chat Completions for it. */
    refusesResponses: z.boolean(),
    mostOutputTokens: z.int().positive(),
  })
  .partial();

/** What a model has shown by its refusals. */
export interface Habits extends z.infer<typeof lastingSchema> {
  // These are about one request's content, and are not remembered.
  refusesTheseSignatures?: boolean;
  refusesTheseImages?: boolean;
  refusesThisSchema?: boolean;
}

/** Those that hold for any request. */
export function lastingHabits(from: Lessons | Habits | undefined): Habits & Lessons {
  return lastingSchema.safeParse(from).data ?? {};
}
