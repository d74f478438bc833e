import { randomUUID } from 'node:crypto';
import type { ToolOutcome } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { useFixture, type Job } from '../testing/fixture.ts';

const fixture = await useFixture();
const { store } = fixture;

const told = (text: string): ToolOutcome => ({ status: 'done', text });
const FULL: ToolOutcome = { status: 'refused', text: 'full' };

function record({ fence }: Job, key: string, task: string) {
  const agents = { from: { id: 'a', name: 'a' }, to: { id: 'b', name: task } };
  return store.hopAsks.record(
    fence,
    { key, args: { task } },
    {
      id: randomUUID(),
      digest: JSON.stringify(task),
      depth: 1,
      ask: { ...agents, task, constraints: '', expecting: '' },
      seconds: 60,
      maxHops: 3,
      outcomes: {
        asked: told('asked'),
        last: told('last'),
        repeated: told('repeated'),
        full: FULL,
      },
    },
  );
}

async function toldTo({ fence }: Job, key: string) {
  return ((await store.calls.find(fence.jobId, key))?.result as ToolOutcome | undefined)?.text;
}

async function race(job: Job, tasks: string[]) {
  await Promise.all(tasks.map((task, at) => record(job, `call/${at}`, task)));
  return (await Promise.all(tasks.map((_, at) => toldTo(job, `call/${at}`)))).join(' ');
}

async function trailOf({ fence }: Job) {
  const { items } = await store.audit.list({ turnId: fence.jobId, limit: 100 });
  return items.map(({ action, outcome }) => [action, outcome].join(' ').trim()).toReversed();
}

it('lets exactly as many racing calls through as the cap allows, and audits each', async () => {
  const job = await fixture.job();
  const words = await race(
    job,
    Array.from({ length: 8 }, (_, at) => `task ${at}`),
  );

  expect(words.split(' ').toSorted().join(' ')).toBe('asked asked full full full full full last');
  expect(await store.hopAsks.count(job.fence.jobId)).toBe(3);
  expect(await trailOf(job)).toEqual([
    ...Array.from({ length: 3 }, () => 'handoff.asked'),
    ...Array.from({ length: 5 }, () => 'handoff.refused too_many'),
  ]);
});

it('makes one hop of the same ask, however many calls race to make it', async () => {
  const job = await fixture.job();
  const words = await race(job, ['same', 'same', 'same', 'same']);

  expect(words.split(' ').toSorted()).toEqual(['asked', 'repeated', 'repeated', 'repeated']);
  expect(await store.hopAsks.count(job.fence.jobId)).toBe(1);
});

it('tells a repeat that it is one, also when the cap is reached', async () => {
  const job = await fixture.job();
  await race(job, ['a', 'b', 'c']);
  await record(job, 'again', 'a');
  expect(await toldTo(job, 'again')).toBe('repeated');
});

it("keeps a call's first outcome when its request comes again", async () => {
  const job = await fixture.job();
  const refuse = (key: string) =>
    store.hopAsks.refuse(job.fence, { key, args: '' }, { reason: 'unavailable', outcome: FULL });
  expect([await record(job, 'one', 'a'), await record(job, 'one', 'a')]).toEqual([
    'recorded',
    'finished',
  ]);
  await refuse('one');
  await refuse('two');
  await record(job, 'two', 'b');

  expect([await toldTo(job, 'one'), await toldTo(job, 'two')]).toEqual(['asked', 'full']);
  expect(await store.hopAsks.count(job.fence.jobId)).toBe(1);
  expect(await trailOf(job)).toEqual(['handoff.asked', 'handoff.refused unavailable']);
});

it('takes no hop from a worker that has lost its turn, or from a turn that was stopped', async () => {
  const [lost, stopped] = [await fixture.job(), await fixture.job()];
  await fixture.kill(lost);
  await fixture.take(lost);
  await fixture.sql('UPDATE jobs SET stop_requested = true WHERE id = $1', [stopped.fence.jobId]);

  expect([await record(lost, 'k', 'a'), await record(stopped, 'k', 'a')]).toEqual([
    'fenced',
    'stopped',
  ]);
  for (const { fence } of [lost, stopped]) expect(await store.hopAsks.count(fence.jobId)).toBe(0);
});

it('keeps an ask whole, whatever characters it has', async () => {
  const job = await fixture.job();
  const task = 'a\0b\ud800';
  await record(job, 'k', task);
  expect(await store.hops.ofTurn(job.fence.jobId)).toMatchObject([{ ask: { task } }]);
});
