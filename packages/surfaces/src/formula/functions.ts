import type { Decimal } from 'decimal.js';
import { LIMITS } from '../limits.ts';
import { Fault } from './fault.ts';
import { OPERATORS, SERIES_STEPS, type Charge } from './operators.ts';
import { asList, asNumber, finite, joined, plus, Real, settled, type Value } from './value.ts';

const MAX_DECIMALS = 20;
const ROOT_STEPS = 40;

interface Signature {
  /** Its parameters, as the prompt and a complaint show them. */
  takes: string;
  arity: [fewest: number, most: number];
}

interface Plain extends Signature {
  apply(values: Value[], charge: Charge): Value;
}

function ofNumber(apply: (number: Decimal) => Decimal, steps = 1): Plain {
  return {
    takes: 'x',
    arity: [1, 1],
    apply([value], charge) {
      charge(steps);
      return finite(apply(asNumber(value)));
    },
  };
}

function ofNumbers(apply: (numbers: Decimal[]) => Decimal): Plain {
  return {
    takes: 'list or numbers',
    arity: [1, Infinity],
    apply(values, charge) {
      const numbers = values.flat();
      charge(numbers.length);
      return finite(apply(numbers.map(asNumber)));
    },
  };
}

function sum(numbers: Decimal[]): Decimal {
  return numbers.reduce(plus, new Real(0));
}

function some(numbers: Decimal[]): Decimal[] {
  if (numbers.length === 0) throw new Fault('value', 'The list is empty.');
  return numbers;
}

function decimalsOf(value: Value | undefined): number {
  const decimals = value === undefined ? 0 : asNumber(value).toNumber();
  if (Number.isInteger(decimals) && decimals >= 0 && decimals <= MAX_DECIMALS) return decimals;
  throw new Fault('value', `Decimals must be a whole number from 0 to ${MAX_DECIMALS}.`);
}

function rounded([value, decimals]: Value[]): Decimal {
  return settled(asNumber(value)).toDecimalPlaces(decimalsOf(decimals));
}

function range([first, last, by = new Real(1)]: Value[], charge: Charge): Decimal[] {
  const [from, step] = [asNumber(first), asNumber(by)];
  if (step.isZero()) throw new Fault('value', 'The step of a range must not be zero.');
  const spans = settled(asNumber(last).minus(from).dividedBy(step)).floor().toNumber();
  if (spans >= LIMITS.listLength)
    throw new Fault('value', `A range may have at most ${LIMITS.listLength} numbers.`);
  const length = Math.max(0, spans + 1);
  charge(2 * length);
  return Array.from({ length }, (_, index) => finite(from.plus(step.times(index))));
}

export const FUNCTIONS = {
  sum: ofNumbers(sum),
  avg: ofNumbers((numbers) => sum(some(numbers)).dividedBy(numbers.length)),
  min: ofNumbers((numbers) => some(numbers).reduce((least, next) => Real.min(least, next))),
  max: ofNumbers((numbers) => some(numbers).reduce((most, next) => Real.max(most, next))),
  count: { takes: 'list', arity: [1, 1], apply: ([list]) => new Real(asList(list).length) },
  range: { takes: 'first, last, step?', arity: [2, 3], apply: range },
  round: { takes: 'x, decimals?', arity: [1, 2], apply: rounded },
  floor: ofNumber((number) => settled(number).floor()),
  ceil: ofNumber((number) => settled(number).ceil()),
  abs: ofNumber((number) => number.abs()),
  sqrt: ofNumber((number) => number.sqrt(), ROOT_STEPS),
  ln: ofNumber((number) => number.ln(), SERIES_STEPS),
  // Beyond these bounds the result is too large or zero anyway, and slow to find.
  exp: ofNumber((number) => number.clamp(-1000, 1000).exp(), SERIES_STEPS),
  pow: {
    takes: 'x, y',
    arity: [2, 2],
    apply: ([base = null, exponent = null], charge) => OPERATORS['^'](base, exponent, charge),
  },
  concat: { takes: 'values', arity: [1, Infinity], apply: joined },
  fixed: {
    takes: 'x, decimals',
    arity: [2, 2],
    apply: (values) => rounded(values).toFixed(decimalsOf(values[1])),
  },
} satisfies Record<string, Plain>;

/** With those that decide for themselves which of their arguments are worked out, and for which row. */
export const SIGNATURES = {
  if: { takes: 'test, then, else', arity: [3, 3] },
  map: { takes: 'list, formula for each row', arity: [2, 2] },
  filter: { takes: 'list, test for each row', arity: [2, 2] },
  ...FUNCTIONS,
} satisfies Record<string, Signature>;

export type FunctionName = keyof typeof SIGNATURES;

export function isFunctionName(name: string): name is FunctionName {
  return Object.hasOwn(SIGNATURES, name);
}
