import { describeAmount } from './describe-amount.ts';
import type { BudgetRequest, Unit } from './shortfall.ts';
import type { Allowance } from './spend-caps.ts';

const EXACT_DOLLARS = new Intl.NumberFormat('en', {
  style: 'currency',
  currency: 'USD',
  maximumFractionDigits: 6,
});

/** Such as `$1.20 of $5.00` or `1,200 of 5,000 tokens`. */
export function describePart(part: number, whole: number, unit: Unit): string {
  const figure = unit === 'usd' ? dollarsBeside(part, whole) : part.toLocaleString('en');
  return `${figure} of ${describeAmount(whole, unit)}`;
}

// Rounded to cents, a limit that is nearly reached or just passed would look met exactly.
export function dollarsBeside(part: number, whole: number): string {
  const rounded = describeAmount(part, 'usd');
  return rounded === describeAmount(whole, 'usd') ? EXACT_DOLLARS.format(part) : rounded;
}

/** Such as `$1.20 of $5.00 left today`. It says so when others' spend counts too. */
export function describeLeft({ left, limit, unit, per, userId }: Allowance): string {
  const rest =
    left > 0 ? describePart(left, limit, unit) : `Nothing of ${describeAmount(limit, unit)}`;
  const period = per === 'day' ? 'today' : 'this month';
  const shared = userId === null ? ', shared with others' : '';
  return `${rest} left ${period}${shared}`;
}

/** The figures that a person needs in order to decide on more budget. */
export function figuresOf(request: BudgetRequest): { label: string; value: string }[] {
  const { amount, limit, spent, forecast } = request;
  const inUnit = (figure: number): string => describeAmount(figure, request.unit);
  return [
    { label: 'Asks for', value: `${inUnit(amount)} more, for ${inUnit(limit + amount)} in all` },
    { label: 'Spent', value: describePart(spent, limit, request.unit) },
    {
      label: 'Forecast',
      value: `${inUnit(forecast.amount)} for another ${describeAmount(forecast.calls, 'calls')}`,
    },
  ];
}
