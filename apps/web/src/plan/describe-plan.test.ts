import { expect, it } from 'vitest';
import { describeCost, describeSteps, endedWell, shownPlan } from './describe-plan.ts';

const stepsOf = (...statuses) => statuses.map((status) => ({ status, tries: [] }));

it.each([
  [['passed'], '1 step, passed'],
  [['passed', 'passed'], '2 steps, all passed'],
  [['failed', 'passed', 'waiting', 'passed'], '4 steps: 2 passed, 1 waiting for you, 1 failed'],
  [['cancelled', 'cancelled'], '2 steps, not run'],
])('sums up %j', (statuses, words) => {
  expect(describeSteps(stepsOf(...statuses), 'step')).toBe(words);
});

it('adds up dollars, and counts tokens where the model has no price', () => {
  const spent = (usd) => ({ spend: { usd, tokens: 600 } });
  expect(describeCost([spent(0.25), spent(0.5), {}])).toBe('$0.75');
  expect(describeCost([spent(0), spent(0)])).toBe('1,200 tokens');
  expect(describeCost([{}])).toBe('');
});

it.each([
  ['completed', ['passed', 'dropped'], true],
  ['running', ['passed'], false],
  ['partial', ['passed'], false],
  ['completed', ['passed', 'unchecked'], false],
  ['completed', ['cancelled'], false],
])('has a %s turn with the steps %j end well: %s', (status, statuses, expected) => {
  expect(endedWell({ status, plan: { steps: stepsOf(...statuses) } })).toBe(expected);
});

it('shows no step of a paused turn at work', () => {
  const plan = { steps: stepsOf('passed', 'running', 'verifying', 'pending') };
  expect(shownPlan({ status: 'paused', plan }).steps).toEqual(
    stepsOf('passed', 'waiting', 'waiting', 'pending'),
  );
});
