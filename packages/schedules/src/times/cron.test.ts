import { expect, it } from 'vitest';
import { cadenceProblem } from './cron.ts';

const problemOf = (expression: string) => cadenceProblem({ kind: 'cron', expression });

it.each(['30 9 * * 1-5', '*/5  8-18 L jan,JUL sun', '5/15 * * * 7', '@Daily'])(
  'takes "%s"',
  (expression) => {
    expect(problemOf(expression)).toBeUndefined();
  },
);

it.each([
  ['* * * * * *', 'This one has 6.'],
  ['@reboot', 'has five fields'],
  ['2027-01-01T09:00:00', 'has five fields'],
  ['60 * * * *', 'The minute of a cron expression cannot be "60". It takes 0 to 59'],
  ['*/0 * * * *', 'The minute of'],
  ['0 22-2 * * *', 'The hour of'],
  ['0 0 0 * *', 'The day of the month of'],
  ['0 0 * 13 *', 'The month of'],
  ['0 0 * * \0', 'The day of the week of'],
  ['0 0 30 2 *', 'never fires'],
])('says what is wrong with %j', (expression, words) => {
  expect(problemOf(expression)).toContain(words);
});
