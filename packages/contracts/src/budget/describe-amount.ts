import type { Unit } from './shortfall.ts';

const WHOLE = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });
const DOLLARS = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });
const CENTS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Such as `$1.50`, `$0.00421`, `2,000 tokens`, `90 s` or `32 model calls`. */
export function describeAmount(amount: number, unit: Unit): string {
  switch (unit) {
    case 'usd': {
      const precise = CENTS.format(amount);
      return amount > 0 && amount < 0.1 && precise.length > 4
        ? `$${precise}`
        : DOLLARS.format(amount);
    }
    case 'seconds':
      return `${WHOLE.format(amount)} s`;
    case 'tokens':
      return `${WHOLE.format(amount)} ${amount === 1 ? 'token' : 'tokens'}`;
    case 'calls':
      return `${WHOLE.format(amount)} model ${amount === 1 ? 'call' : 'calls'}`;
  }
}
