import { z } from 'zod';

export const usdSchema = z.number().min(0).max(1e9);
export const tokensSchema = z.int().positive();
const secondsSchema = z.number().positive().max(604_800);

/** What one turn of an agent may use. */
export const budgetSchema = z.strictObject({
  /** Null sets no limit. */
  usd: usdSchema.nullable().default(2),
  tokens: tokensSchema.optional(),
  seconds: secondsSchema.default(3600),
  onExhausted: z.enum(['stop', 'ask']).default('stop'),
  /** With `ask`: requests for no more than this are granted without a person, so many times a turn. */
  autoGrant: z
    .strictObject({
      usd: usdSchema.optional(),
      tokens: tokensSchema.optional(),
      times: z.int().min(1).max(100).default(3),
    })
    .optional(),
});
export type Budget = z.output<typeof budgetSchema>;

export const DEFAULT_BUDGET: Budget = budgetSchema.parse({});

export const loweredBudgetSchema = z
  .strictObject({ usd: usdSchema, tokens: tokensSchema, seconds: secondsSchema })
  .partial();
export type LoweredBudget = z.infer<typeof loweredBudgetSchema>;

/** A turn's limits as they were admitted. Null does not bind. */
export interface TurnBudget extends Pick<Budget, 'onExhausted' | 'autoGrant' | 'seconds'> {
  usd: number | null;
  tokens: number | null;
  /** Whether `tokens` is the default limit, which counts only models without a price. */
  unpricedOnly: boolean;
  /** Model calls. It is a guard against loops, and never shortens or cheapens a call. */
  calls: number;
  /** The first turn of a chain of handoffs, whose dollars and tokens this one spends. */
  payerId?: string;
}

/** Past this share of its dollars or tokens, a turn moves to the economy model. */
export const ECONOMY_SHARE = 0.6;

/** Work may claim this share. The rest is for the answer. */
export const WORK_SHARE = 0.8;

/** What models without a price may use in a turn whose budget names no tokens. */
export const UNPRICED_TOKENS = 2_000_000;
