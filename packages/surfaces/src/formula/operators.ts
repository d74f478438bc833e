import type { Decimal } from 'decimal.js';
import { Fault } from './fault.ts';
import {
  asNumber,
  asScalar,
  finite,
  isNumber,
  joined,
  plus,
  settled,
  type Value,
} from './value.ts';

/** Counts work against the surface's allowance, and throws once that is used up. */
export type Charge = (steps: number) => void;

/** What a logarithm or a fractional power costs, in steps. */
export const SERIES_STEPS = 400;
const WHOLE_POWER_STEPS = 15;
const MAX_EXPONENT = 100_000;

type Operation = (left: Value, right: Value, charge: Charge) => Value;

function arithmetic(apply: (left: Decimal, right: Decimal, charge: Charge) => Decimal): Operation {
  return (left, right, charge) => finite(apply(asNumber(left), asNumber(right), charge));
}

function comparison(holds: (order: number) => boolean): Operation {
  return (left, right) => holds(settled(asNumber(left)).comparedTo(settled(asNumber(right))));
}

function equals(left: Value, right: Value): boolean {
  if (isNumber(left) && isNumber(right)) return settled(left).equals(settled(right));
  return asScalar(left) === asScalar(right);
}

function divisor(number: Decimal): Decimal {
  if (number.isZero()) throw new Fault('value', 'Division by zero.');
  return number;
}

const add = arithmetic(plus);

export const OPERATORS = {
  '==': equals,
  '!=': (left, right) => !equals(left, right),
  '<': comparison((order) => order < 0),
  '<=': comparison((order) => order <= 0),
  '>': comparison((order) => order > 0),
  '>=': comparison((order) => order >= 0),
  // Joining a text with a number would turn a mistaken "5" + 1 into "51" without a complaint.
  '+': (left, right, charge) =>
    typeof left === 'string' && typeof right === 'string'
      ? joined([left, right])
      : add(left, right, charge),
  '-': arithmetic((left, right) => plus(left, right.negated())),
  '*': arithmetic((left, right) => left.times(right)),
  '/': arithmetic((left, right) => left.dividedBy(divisor(right))),
  '%': arithmetic((left, right) => settled(left).modulo(settled(divisor(right)))),
  '^': arithmetic((base, given, charge) => {
    const exponent = settled(given);
    if (exponent.abs().greaterThan(MAX_EXPONENT))
      throw new Fault('value', `An exponent may be at most ${MAX_EXPONENT}.`);
    charge(exponent.isInteger() ? WHOLE_POWER_STEPS : SERIES_STEPS);
    return (exponent.lessThan(0) ? divisor(base) : base).toPower(exponent);
  }),
} satisfies Record<string, Operation>;

export type Operator = keyof typeof OPERATORS;
