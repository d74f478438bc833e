import type { ToolStatus } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { advance, goesInCircles, mostRepeats, NO_PROGRESS } from './progress.ts';

type Made = [args: string, result: string, status?: ToolStatus];

/** The number of the call after which the loop is stopped, out of 50. */
function stoppedAfter(make: (n: number) => Made): number | undefined {
  let progress = NO_PROGRESS;
  for (let n = 1; n <= 50; n++) {
    const [args, text, status = 'done'] = make(n);
    progress = advance(progress, [
      { call: { id: `${n}`, name: 'look', arguments: args }, outcome: { status, text } },
    ]);
    if (goesInCircles(progress)) return n;
  }
  return undefined;
}

it.each<[string, (n: number) => Made, number | undefined]>([
  ['the same call', () => ['{}', 'same'], 9],
  ['a round of three calls', (n) => [`{"n":${n % 3}}`, 'same'], 11],
  ['reordered arguments', (n) => [n % 2 ? '{"a":1,"b":2}' : '{ "b":2, "a":1 }', 'same'], 9],
  ['one refusal of varied calls', (n) => [`{"n":${n}}`, 'No such tool.', 'refused'], 9],
  ['one error of varied calls', (n) => [`{"n":${n}}`, 'Service down.', 'failed'], 9],
  ['different calls with one result', (n) => [`{"n":${n}}`, 'ok'], undefined],
  ['a poll that sometimes brings news', (n) => ['{}', `${Math.floor(n / 8)}`], undefined],
])('tells circles from progress in %s', (_what, make, expected) => {
  expect(stoppedAfter(make)).toBe(expected);
});

it.each<[string, (n: number) => Made, number]>([
  ['the same call with the same answer', () => ['{}', 'same'], 7],
  ['the same call with changing answers', (n) => ['{}', `${n}`], 7],
  ['two calls in turn', (n) => [`{"n":${n % 2}}`, 'same'], 3],
  ['a script that is edited between its runs', (n) => [n % 2 ? '{}' : `{"n":${n}}`, `${n}`], 0],
  ['a call that is answered with an error', () => ['{}', 'Down.', 'failed'], 7],
])('counts the repeats in eight rounds of %s', (_what, make, expected) => {
  const findings = Array.from({ length: 8 }, (_, n) => {
    const [args, text, status = 'done'] = make(n);
    return { call: { name: 'look', arguments: args }, outcome: { status, text } };
  });
  expect(mostRepeats(advance(NO_PROGRESS, findings))).toBe(expected);
});
