import { describe, expect, it } from 'vitest';
import { Evaluator } from './evaluator.ts';
import { attempt, Fault } from './fault.ts';
import { isNumber, settled, type Value } from './value.ts';

const DATA = {
  rate: 5,
  price: 100,
  größe: 2,
  name: 'Ada',
  empty: [],
  loan: { years: 3, months: { formula: 'years * 12' }, rate: { formula: 'rate + 1' } },
  items: [
    { price: 19.99, count: 3, total: { formula: 'price * count' } },
    { price: 0.01, count: 3, total: { formula: 'price * count' } },
  ],
  ping: { formula: 'pong' },
  pong: { formula: 'ping' },
};

function plain(value: Value): unknown {
  if (Array.isArray(value)) return value.map(plain);
  return isNumber(value) ? settled(value).toNumber() : value;
}

function evaluate(formula: string, data: Record<string, unknown> = DATA): unknown {
  const value = attempt(() => new Evaluator(data).valueOf({ formula }));
  return value instanceof Fault ? `${value.kind}: ${value.message}` : plain(value);
}

describe('a formula', () => {
  it.each<[string, unknown]>([
    ['0.1 + 0.2', 0.3],
    ['0.1 + 0.2 == 0.3', true],
    ['1.1 * 1.1', 1.21],
    ['floor(1 / 3 * 3)', 1],
    ['10 / 3 * 3 - 10', 0],
    ['100 - sum(map(range(1, 7), 100 / 7)) == 0', true],
    ['sum(2 / 3, 2 / 3, 2 / 3, -2)', 0],
    ['1e15 + 0.000001 - 1e15', 0.000001],
    ['round(1.005, 2)', 1.01],
    ['round(-2.5)', -3],
    ['2 + 3 * 4', 14],
    ['10 - 4 - 3', 3],
    ['24 / 4 / 2', 3],
    ['2 ^ 3 ^ 2', 512],
    ['-2 ^ 2', -4],
    ['2 ^ -2', 0.25],
    ['0.7 % 0.1', 0],
    ['pow(9, 0.5) + sqrt(16) + abs(-1) + ceil(0.2)', 9],
    ['round(ln(exp(2)), 10)', 2],
    ['1e3 + .5', 1000.5],
    ['größe * 2', 4],
    ['loan.months', 36],
    ['loan.rate', 6],
    ["loan['years']", 3],
    ['items[1].price', 0.01],
    ['sum(items.total)', 60],
    ['map(items, price + $.price + index)', [119.99, 101.01]],
    ['count(filter(items, price > 1))', 1],
    ['range(0, 0.3, 0.1)', [0, 0.1, 0.2, 0.3]],
    ['map(range(3, 1, -1), item * rate)', [15, 10, 5]],
    ['min(items.price, 3) + max(1, 2) + avg(1, 2)', 3.51],
    ['sum(empty)', 0],
    ["rate > 3 and not (name == 'Bo') ? 'yes' : 'no'", 'yes'],
    ['rate < 3 && 1 / 0 > 1 || !false', true],
    ['if(rate == 0, 1 / 0, 7)', 7],
    ["concat(name + ' pays ', fixed(rate, 2), '%')", 'Ada pays 5.00%'],
  ])('gives %s as %j', (formula, expected) => {
    expect(evaluate(formula)).toEqual(expected);
  });

  it.each([
    ['', 'syntax: Expected a number'],
    ['1 +', 'but found the end'],
    ['(1', 'syntax: Expected ")"'],
    ['rate = 1', 'syntax: Expected an operator, but found "="'],
    ['eval("1")', 'syntax: There is no function "eval"'],
    ['constructor("1")', 'syntax: There is no function'],
    ['name.toString()', 'syntax: Expected an operator'],
    ['round(1, 2, 3)', 'syntax: Write it as round(x, decimals?)'],
    ['1e999', 'syntax: "1e999" is too large'],
    [`${'('.repeat(40)}1${')'.repeat(40)}`, 'syntax: A formula may nest at most 32'],
    ['1+'.repeat(300), 'syntax: A formula may have at most 500'],
    ['globalThis', 'unbound: The data model has no "globalThis"'],
    ['loan.constructor', 'unbound'],
    ["loan['__proto__']", 'unbound'],
    ['name.length', 'unbound'],
    ['ping', 'cycle: The formula of "ping" depends on itself'],
    ['1 / 0', 'value: Division by zero'],
    ['0 ^ -1', 'value: Division by zero'],
    ['sqrt(-1)', 'value: The result is not a real number'],
    ['9 ^ 9 ^ 9', 'value: An exponent may be at most'],
    ['10 ^ 200', 'value: The result is too large'],
    ["'5' + 1", 'value: Expected a number, but found a text'],
    ['items[2]', 'value: The list has no item 2'],
    ['avg(empty)', 'value: The list is empty'],
    ['range(1, 1e9)', 'value: A range may have at most 500'],
    ['map(range(1, 500), map(range(1, 500), 1))', 'limit: The surface takes too much work'],
  ])('refuses %s', (formula, fault) => {
    expect(evaluate(formula)).toContain(fault);
  });

  it('works out a value once, however many formulas use it', () => {
    expect(
      evaluate(
        'v60',
        chain(60, (last) => `${last} + ${last}`),
      ),
    ).toBe(2 ** 60);
  });

  it('stops a chain of formulas before the stack would', () => {
    expect(
      evaluate(
        'v3000',
        chain(3000, (last) => last),
      ),
    ).toMatch(/^limit: Too many formulas/);
  });

  it('stops a text that doubles again and again', () => {
    const data = { ...chain(40, (last) => `${last} + ${last}`), v0: 'x' };
    expect(evaluate('v40', data)).toMatch(/^value: A text may have at most/);
  });
});

function chain(length: number, next: (last: string) => string): Record<string, unknown> {
  const links = Array.from({ length }, (_, at) => [`v${at + 1}`, { formula: next(`v${at}`) }]);
  return { v0: 1, ...Object.fromEntries(links) };
}
