import type { Lessons } from '@capstan/contracts';
import type { Quirks } from '../compatible/quirks.ts';

/** Lessons that mean the same on every wire. */
type Shared =
  | 'maxOutputTokens'
  | 'refusesTemperature'
  | 'refusesSchemaMode'
  | 'refusedSchemas'
  | 'refusesTheseImages'
  | 'stream';

/** What a model has shown by its refusals. */
export interface Habits extends Lessons, Partial<Pick<Quirks, Shared>> {
  /** The names of the `ThinkingForm`s that it refuses. */
  refusedThinking?: string[];
  refusesEncryptedReasoning?: boolean;
  /** Its server answers only Chat Completions for it. */
  refusesResponses?: boolean;
  /** It has refused this request's signatures, and may well take others. */
  refusesTheseSignatures?: boolean;
}
