import { expect, it } from 'vitest';
import { isSameRejection } from './same-rejection.ts';

it.each([
  [
    'The owner of the billing service is not named.',
    'It still does not name the billing service owner.',
    true,
  ],
  [
    'The owner of the billing service is not named.',
    'The claim about the release date has no evidence.',
    false,
  ],
  ['north south east', 'north south west', false],
  ['Too vague.', 'too  vague', true],
  ['one two three four five six seven', 'one two three four eight nine ten', true],
  ['one two three four five six seven', 'one two three eight nine ten eleven', false],
  ['结果没有给出支付服务的软件版本。', '结果仍然没有给出支付服务的软件版本。', true],
])('compares "%s" with "%s"', (first, second, isSame) => {
  expect(isSameRejection(first, second)).toBe(isSame);
});
