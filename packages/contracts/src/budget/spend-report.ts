import { z } from 'zod';
import { pageQuerySchema } from '../http/common.ts';
import type { Allowance, SpendCap } from './spend-caps.ts';

export const allowanceQuerySchema = pageQuerySchema.extend({
  /** An id or a name. */
  agent: z.string().min(1).max(64).optional(),
});
export type AllowanceQuery = z.output<typeof allowanceQuerySchema>;

export interface NamedAllowance extends Allowance {
  userName: string | null;
}

export interface CapStanding {
  cap: SpendCap;
  /** The name of the one user that it caps. */
  userName: string | null;
  /** The name of the agent that it caps, or `*`. */
  agentName: string | null;
  /** For a cap with `*`, only those of the few who are nearest their limit, the nearest first. */
  allowances: NamedAllowance[];
}

const daySchema = z.iso
  .date('must be a date such as 2027-01-31')
  .refine((day) => !day.startsWith('0000'), 'must be in the year 1 or later');

export const spendQuerySchema = z
  .strictObject({
    ...pageQuerySchema.shape,
    by: z.enum(['day', 'user', 'agent']).default('day'),
    /** A day in UTC. Default: the first of the month in which `to` lies. */
    from: daySchema.optional(),
    /** The last day that counts. Default: today. */
    to: daySchema.optional(),
  })
  .refine(({ from, to }) => !from || !to || from <= to, 'from must not be after to');
export type SpendQuery = z.output<typeof spendQuerySchema>;

/** The settled spend of one day, user or agent. */
export interface SpendTotal {
  /** The day, or the id of the user or the agent. */
  key: string;
  /** The day, or a name. That of a personal agent is followed by its maker's. */
  name: string;
  usd: number;
  tokens: number;
}
