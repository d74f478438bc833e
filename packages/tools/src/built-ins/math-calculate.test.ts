import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { FUNCTIONS, OPERATORS } from './arithmetic/operations.ts';
import { mathCalculate } from './math-calculate.ts';

const calculate = (expression) => mathCalculate.run({ expression }, {});

it.each([
  ['0.1 + 0.2', '0.3'],
  ['19.99 × 3', '59.97'],
  ['2 + 3 * 4 - 10 / 5 / 2', '13'],
  ['-2^2', '-4'],
  ['(-2)**2', '4'],
  ['2^3^2', '512'],
  ['2^-2', '0.25'],
  ['2^200', String(2n ** 200n)],
  ['1 / 3 * 3', '1'],
  ['2 / 3', `0.${'6'.repeat(31)}7`],
  ['sqrt(2)^2', '2'],
  ['25!', '15511210043330985984000000'],
  ['17 % 5', '2'],
  ['round(1.005, 2) + round(1250, -2)', '1301.01'],
  ['log(8, 2) + log10(1e3) + ln(e)', '7'],
  ['max(1, 5, 3) - min(.5, 2)', '4.5'],
  ['sin(PI) + cos(pi / 3) + tan(pi / 4)', '1.5'],
  ['-0', '0'],
  ['1e500 * 2', '2e+500'],
])('works out %s', async (expression, text) => {
  expect(await calculate(expression)).toEqual({ status: 'done', text });
});

it.each([
  ['1 / 0', 'Division by zero'],
  ['0^-1', 'Division by zero'],
  ['sqrt(-1)', 'no real result'],
  ['ln(0)', 'above zero'],
  ['tan(pi / 2)', 'no result'],
  ['9^9^9', 'too large'],
  ['exp(1e9999)', 'too large'],
  ['0.1^1e50', 'too small'],
  ['99999999999!', 'from 0 to 3000'],
  ['2^1000 % 7', 'every digit'],
  ['sin(1e9999)', 'angle'],
  ['(1 + 2', 'Expected ")"'],
  ['1,000', 'found ","'],
  ['2 +', 'found the end'],
  ['pow(2)', 'further argument'],
  ['abs(1, 2)', 'too many'],
  ['constructor(1)', 'does not know "constructor"'],
  ['process.exit()', 'does not know "process"'],
])('explains why it cannot work out %s', async (expression, cause) => {
  expect(await calculate(expression)).toEqual({
    status: 'failed',
    text: expect.stringContaining(cause),
  });
});

it('bounds the length and the work of an expression', async () => {
  expect((await calculate(`${'-'.repeat(1999)}1`)).text).toBe('-1');
  expect((await calculate('1'.repeat(2001))).text).toContain('2000');
  expect((await calculate('('.repeat(2000))).text).toContain('in parts');
  expect((await calculate(`${'3000!+'.repeat(300)}1`)).text).toContain('in parts');
});

it('agrees with exact integer arithmetic', async () => {
  const whole = fc.bigInt(-(10n ** 40n), 10n ** 40n);
  await fc.assert(
    fc.asyncProperty(whole, whole, whole, async (a, b, c) => {
      expect((await calculate(`${a} - ${b} * ${c}`)).text).toBe(String(a - b * c));
    }),
    { seed: 1 },
  );
});

it(
  'answers with a number or a sentence for every operation at the extremes',
  { timeout: 30_000 },
  async () => {
    const values = ['0', '1', '(-1)', '1e9999', '(-1e9999)', '1e-9999', '(1+1e-99)', '(1-1e-99)'];
    const expressions = values.flatMap((x) => [
      ...[...FUNCTIONS.keys()].map((name) => `${name}(${x})`),
      ...values.flatMap((y) => [
        `log(${x},${y})`,
        ...Object.keys(OPERATORS).map((sign) => x + sign + y),
      ]),
    ]);

    for (const expression of expressions) {
      const { status, text } = await calculate(expression);
      expect(text, `${expression}`).toMatch(
        status === 'done' ? /^-?[\d.]+(e[+-]\d+)?$/ : /^[^[].*\.$/,
      );
    }
  },
);

it('keeps its length limit out of the schema, where it would break a grammar', async () => {
  expect(JSON.stringify(mathCalculate.tool.inputSchema)).not.toContain('maxLength');
});
