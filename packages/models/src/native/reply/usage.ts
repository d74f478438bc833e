import type { Usage } from '@capstan/contracts';
import { z } from 'zod';

// Far above any context window, and low enough that sums of it fit the ledger.
const count = z.int().min(0).max(100_000_000);
const detail = count.catch(0);

const usageSchema = z.object({
  // No request is free of input: zeros are what some gateways send in place of counting.
  inputTokens: count.positive(),
  outputTokens: count,
  cachedTokens: detail,
  cacheWriteTokens: detail,
  reasoningTokens: detail,
});

/** Undefined when the counts cannot be believed, so that the caller estimates instead. */
export function believedUsage(counts: { [Name in keyof Usage]: unknown }): Usage | undefined {
  const usage = usageSchema.safeParse({ cacheWriteTokens: 0, ...counts }).data;
  if (!usage) return undefined;
  const cachedTokens = Math.min(usage.cachedTokens, usage.inputTokens);
  const cacheWriteTokens = Math.min(usage.cacheWriteTokens, usage.inputTokens - cachedTokens);
  return { ...usage, cachedTokens, cacheWriteTokens };
}

/** Providers leave a count of zero out, or give it as null. */
export function sumOf(...counts: unknown[]): number {
  return counts.reduce<number>((sum, one) => sum + Number(one ?? 0), 0);
}
