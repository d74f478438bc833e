import type { LoweredBudget } from './budget.ts';
import { describeAmount } from './describe-amount.ts';

/** Such as `$0.50 · 90 s`. Empty if nothing is lowered. */
export function describeLimits(budget: LoweredBudget): string {
  return (['usd', 'tokens', 'seconds'] as const)
    .flatMap((unit) => {
      const amount = budget[unit];
      return amount === undefined ? [] : describeAmount(amount, unit);
    })
    .join(' · ');
}
