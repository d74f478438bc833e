import { setImmediate as tick } from 'node:timers/promises';
import type { PlanStep } from '@capstan/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { distinctItems } from './children.ts';
import { runSteps, type Runner } from './schedule.ts';
import { isMissing, withoutWork, type StepResult } from './step-result.ts';

function step(id: string, dependsOn: string[] = [], more: Partial<PlanStep> = {}): PlanStep {
  return { id, kind: 'action', goal: id, successCriteria: 'Done.', dependsOn, ...more };
}

/** Steps run until the test ends them, by their item or their id. */
function byHand(steps: PlanStep[], items: string[] = []) {
  const running = new Map<
    string,
    { end: (status: StepResult['status']) => void; parts: number; inputs: StepResult[] }
  >();
  const runner: Runner = {
    async run(started, inputs, parts) {
      await tick();
      const status = await new Promise<StepResult['status']>((end) =>
        running.set(started.item ? `${started.parent}:${started.item}` : started.id, {
          end,
          parts: parts(),
          inputs,
        }),
      );
      return withoutWork(started, status);
    },
    extractItems: async () => items,
    addChildren: async () => {},
    end: async () => {},
  };
  const done = runSteps(steps, runner);
  const now = async () => (await tick(), await tick(), [...running.keys()]);
  const end = async (name: string, status: StepResult['status'] = 'passed') => {
    await now();
    running.get(name)!.end(status);
    running.delete(name);
    return now();
  };
  return { running, done, now, end };
}

it('starts a step as soon as its own dependencies pass, and shares by waves and steps in flight', async () => {
  const { running, now, end } = byHand([
    step('slow'),
    step('fast'),
    step('next', ['fast']),
    step('last', ['slow', 'next']),
  ]);
  expect(await now()).toEqual(['slow', 'fast']);
  expect(running.get('slow')!.parts).toBe(3 * 2);
  expect(await end('fast')).toEqual(['slow', 'next']);
  expect(running.get('next')!.parts).toBe(2 * 2);
});

it('runs eight at once', async () => {
  const { now, end } = byHand(Array.from({ length: 10 }, (_, n) => step(`s${n}`)));
  expect(await now()).toHaveLength(8);
  expect(await end('s0')).toHaveLength(8);
});

it('fails the steps behind a failed one, naming it, and runs those behind a dropped one', async () => {
  const { done, end } = byHand([step('a'), step('b'), step('c', ['a']), step('d', ['b'])]);
  await end('a', 'failed');
  expect(await end('b', 'dropped')).toEqual(['d']);
  await end('d');
  expect((await done)[2]).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('"a"'),
  });
});

it('pairs mapped steps one to one, and runs their dependent on the children that passed', async () => {
  const { running, end } = byHand(
    [
      step('find'),
      step('each', ['find'], { mapOver: 'find' }),
      step('then', ['each'], { mapOver: 'each' }),
      step('sum', ['then']),
    ],
    ['x', 'y'],
  );
  expect(await end('find')).toEqual(['each:x', 'each:y']);
  expect(await end('each:y')).toEqual(['each:x', 'then:y']);
  await end('each:x', 'failed');
  expect(await end('then:y')).toEqual(['sum']);
  expect(running.get('sum')!.inputs[0]!.children).toMatchObject([
    { status: 'failed' },
    { status: 'passed' },
  ]);
});

it('shows a paired child no other item, whichever of its sources it depends on', async () => {
  const { running, end } = byHand(
    [
      step('find'),
      step('each', ['find'], { mapOver: 'find' }),
      step('then', ['each'], { mapOver: 'each' }),
      step('last', ['find', 'each', 'then'], { mapOver: 'then' }),
    ],
    ['x', 'y'],
  );
  await end('find');
  await end('each:y');
  expect(await end('then:y')).toEqual(['each:x', 'last:y']);
  expect(running.get('last:y')!.inputs.map((input) => input.step.item)).toEqual(['y', 'y']);
});

it('names the step that failed, however far behind it a step is', async () => {
  const { done, end } = byHand([step('a'), step('b', ['a']), step('c', ['b'])]);
  await end('a', 'failed');
  expect((await done)[2]!.reason).toBe('It could not run, because "a" did not pass.');
});

it('takes items that differ in case or spacing for one', () => {
  expect(distinctItems([' Pay  Service', 'pay service', '', 'é', 'e\u0301'])).toEqual([
    'Pay  Service',
    'é',
  ]);
});

it('brings every step of any plan to one final state, and runs none behind a missing one', async () => {
  const shape = fc.record({
    edges: fc.array(fc.nat(), { maxLength: 3 }),
    isMapped: fc.boolean(),
    items: fc.subarray(['x', 'y', 'z']),
  });
  const fates = fc.array(
    fc.constantFrom('passed', 'passed', 'unchecked', 'failed', 'stopped', 'dropped'),
    { minLength: 1 },
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(shape, { minLength: 1, maxLength: 8 }),
      fates,
      fc.scheduler(),
      async (shapes, statuses, order) => {
        const steps = shapes.map(({ edges, isMapped }, n) => {
          const dependsOn = n === 0 ? [] : [...new Set(edges.map((edge) => `s${edge % n}`))];
          return step(`s${n}`, dependsOn, { mapOver: isMapped ? dependsOn[0] : undefined });
        });
        const [known, ended] = [steps.map(({ id }) => id), [] as string[]];
        let runs = 0;
        await order.waitFor(
          runSteps(steps.toReversed(), {
            run(started, inputs) {
              expect(inputs.filter(isMissing)).toEqual([]);
              return order.schedule(
                Promise.resolve(withoutWork(started, statuses[runs++ % statuses.length]!)),
              );
            },
            extractItems: async ({ id }) => shapes[Number(id.slice(1))]!.items,
            addChildren: async (_step, children) =>
              void known.push(...children.map(({ id }) => id)),
            end: async (result) => void ended.push(result.step.id),
          }),
        );
        expect(ended.toSorted()).toEqual(known.toSorted());
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});
