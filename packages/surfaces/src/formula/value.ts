import { isObject } from '@capstan/contracts';
import { Decimal } from 'decimal.js';
import { LIMITS } from '../limits.ts';
import { Fault } from './fault.ts';

/** Bounded digits and exponents bound the time and memory of every operation. */
export const Real = Decimal.clone({ precision: 34, maxE: 100, minE: -100, toExpNeg: -21 });

// The digits beyond these absorb rounding, so that 1 / 3 * 3 compares, rounds and shows as 1.
const TRUSTED_DIGITS = 28;

/** An object of the data model. Its fields are worked out when they are asked for. */
export class Group {
  readonly fields: Record<string, unknown>;
  readonly outer: Group | undefined;
  readonly known = new Map<string, Value | Fault>();
  readonly pending = new Set<string>();

  constructor(fields: Record<string, unknown>, outer?: Group) {
    this.fields = fields;
    this.outer = outer;
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }
}

export type Scalar = Decimal | string | boolean | null;
export type Value = Scalar | Group | Value[];

export function isFormula(value: unknown): value is { formula: string } {
  return isObject(value) && typeof value.formula === 'string' && Object.keys(value).length === 1;
}

export function isNumber(value: unknown): value is Decimal {
  return value instanceof Decimal;
}

export function settled(number: Decimal): Decimal {
  return number.toSignificantDigits(TRUSTED_DIGITS);
}

/** Where all the trusted digits cancel, what is left is only rounding: 10 / 3 * 3 - 10 is 0. */
export function plus(left: Decimal, right: Decimal): Decimal {
  const sum = left.plus(right);
  return sum.e <= left.e - TRUSTED_DIGITS ? new Real(0) : sum;
}

export function finite(number: Decimal): Decimal {
  if (number.isNaN()) throw new Fault('value', 'The result is not a real number.');
  if (!number.isFinite()) throw new Fault('value', 'The result is too large.');
  return number;
}

export function asNumber(value: Value | undefined): Decimal {
  if (isNumber(value)) return value;
  throw mismatch('a number', value);
}

export function asBoolean(value: Value | undefined): boolean {
  if (typeof value === 'boolean') return value;
  throw mismatch('true or false', value);
}

export function asList(value: Value | undefined): Value[] {
  if (Array.isArray(value)) return value;
  throw mismatch('a list', value);
}

export function asScalar(value: Value | undefined): Scalar {
  if (value === undefined || value instanceof Group || Array.isArray(value))
    throw mismatch('a single value', value);
  return value;
}

export function joined(values: Value[]): string {
  const text = values
    .map(asScalar)
    .map((value) => (isNumber(value) ? settled(value).toString() : String(value ?? '')))
    .join('');
  if (text.length <= LIMITS.textLength) return text;
  throw new Fault('value', `A text may have at most ${LIMITS.textLength} characters.`);
}

function mismatch(wanted: string, value: Value | undefined): Fault {
  return new Fault('value', `Expected ${wanted}, but found ${kindOf(value)}.`);
}

function kindOf(value: Value | undefined): string {
  if (value === null || value === undefined) return 'nothing';
  if (isNumber(value)) return 'a number';
  if (value instanceof Group) return 'an object';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'string' ? 'a text' : String(value);
}
