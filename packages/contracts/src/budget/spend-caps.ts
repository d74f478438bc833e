import { z } from 'zod';
import { nameSchema } from '../config/fields.ts';
import { tokensSchema, usdSchema } from './budget.ts';

/** As a cap's user, team or agent: each one has an allowance of its own. */
export const EACH = '*';

/** As a cap's agent: all personal agents together. Under `*` too they count as this one. */
export const PERSONAL_AGENTS = '@personal';

const subjectSchema = z
  .string()
  .regex(/^[^\p{Cc}\p{Cs}]{1,256}$/u, 'must be 1 to 256 characters, without control characters')
  .optional();

/** Caps the calls that match all it names. One that names nothing caps the whole deployment. */
export const spendCapSchema = z
  .strictObject({
    name: nameSchema,
    /** An id. A name is stored as the id of the user who has it. */
    user: subjectSchema,
    team: subjectSchema,
    /** An id, which for an agent of the configuration is its name. */
    agent: subjectSchema,
    usd: usdSchema.optional(),
    tokens: tokensSchema.optional(),
    /** Days and months are those of UTC. */
    per: z.enum(['day', 'month']).default('month'),
  })
  .refine(({ usd, tokens }) => usd !== undefined || tokens !== undefined, 'needs usd or tokens');
export type SpendCap = z.output<typeof spendCapSchema>;

/** From this share of a cap on, people are warned. */
export const WARNING_SHARE = 0.8;

/** Where one limit of a cap stands in the current period. */
export interface Allowance {
  /** The cap's name. */
  cap: string;
  /** Whose spend counts, with `*` resolved. Null counts all. */
  userId: string | null;
  team: string | null;
  /** The agent's name. For all personal agents together it is "personal agents". */
  agent: string | null;
  agentId: string | null;
  per: 'day' | 'month';
  unit: 'usd' | 'tokens';
  limit: number;
  spent: number;
  /** By calls in flight. */
  reserved: number;
  /** The limit less what is spent, and never below 0. */
  left: number;
  resetsAt: string;
  warning: boolean;
}
