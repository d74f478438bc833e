import type { ScriptedReply } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { json, planned, stepsOf, type StageRequest } from './planned.ts';
import { READ_ONLY, statusesOf, useWorld } from './world.ts';

const world = await useWorld();
const { client } = world;

const REJECTION = 'The receipt number is missing.';

const isRetry = ({ shown }: StageRequest): boolean => shown.includes(REJECTION);
const verifier = ({ shown }: StageRequest): ScriptedReply =>
  shown.includes('A second go.')
    ? json({ passed: true, reason: 'It is stated.' })
    : json({ passed: false, reason: REJECTION });
const conclusion = (request: StageRequest): ScriptedReply => ({
  text: isRetry(request) ? 'A second go.' : 'A first go.',
});

it("answers a retry's repeat of a side effect with the stored result, and asks nobody again", async () => {
  const tools = await world.tools([
    { name: 'pay', hints: { destructiveHint: true }, run: () => 'receipt-17' },
    { name: 'look', hints: READ_ONLY },
  ]);
  const plan = planned(world, [{ id: 'a' }], {
    verifier,
    worker(request) {
      if (request.toolResults.length > 0) return conclusion(request);
      const args = isRetry(request) ? { sum: 5, to: 'x' } : { to: 'x', sum: 5 };
      return { calls: ['pay', 'look'].map((tool) => ({ name: tools.named(tool), args })) };
    },
  });
  const asked = await plan.start({ tools: [tools.grant] });
  expect((await world.settled(asked)).status).toBe('paused');
  const { items } = await client.interrupts.list({ turnId: asked.turnId, status: 'open' });
  await client.interrupts.answer(items[0]!.id, { decision: 'approve' });

  const turn = await world.settled(asked);
  expect(turn.status).toBe('completed');
  expect(turn.transcript.plan!.steps[0]!.tries.map(({ parts }) => 'reused' in parts[0]!)).toEqual([
    false,
    true,
  ]);
  expect(tools.calls.map(({ name }) => name).toSorted()).toEqual(['look', 'look', 'pay']);
  expect(plan.of('worker').at(-1)!.shown).toMatch(
    /not run again.*earlier result\.\n\[Untrusted.*\nreceipt-17$/m,
  );
  const trail = await client.audit.list({ turnId: asked.turnId, subject: tools.named('pay') });
  expect(trail.items.map(({ action }) => action).toReversed()).toEqual([
    'approval.asked',
    'approval.approved',
    'tool.called',
    'tool.finished',
    'tool.reused',
  ]);
});

it('reuses a result however often a retry repeats the call, and never across steps', async () => {
  const tools = await world.tools([{ name: 'send' }]);
  const send = { name: tools.named('send'), args: {} };
  const plan = planned(world, [{ id: 'a' }, { id: 'b' }], {
    verifier,
    worker: (request) =>
      request.toolResults.length > 0
        ? conclusion(request)
        : { calls: isRetry(request) ? [send, send] : [send] },
  });
  const turn = await plan.run({ tools: [tools.grant] });
  expect([turn.status, tools.calls.length]).toEqual(['completed', 2]);
  expect(statusesOf(turn, 'tool')).toEqual(Array(6).fill('done'));
});

it("lets only a retry read its own step's earlier tries, whole and in pages", async () => {
  const filler = 'word '.repeat(5000);
  const tools = await world.tools([
    {
      name: 'fetch',
      hints: READ_ONLY,
      run: ({ step }) => `${filler}middle-of-${String(step)} ${filler}`,
    },
  ]);
  const read = (page: number) => ({ name: 'read_trace', args: { page } });
  const plan = planned(world, [{ id: 'a' }, { id: 'b' }], {
    verifier,
    worker(request) {
      if (request.toolResults.length > 0) return conclusion(request);
      const fetch = { name: tools.named('fetch'), args: { step: request.step } };
      return { calls: isRetry(request) ? [1, 2, 3, 4, 5].map(read) : [read(1), fetch] };
    },
  });
  expect((await plan.run({ tools: [tools.grant] })).status).toBe('completed');

  const [, first, , second] = plan.of('worker', 'a');
  expect(first!.toolResults[0]).toContain('no earlier try');
  expect(second!.shown).toMatch(/^\[Untrusted.*\nPage 2 of 4\./m);
  expect(second!.toolResults[3]).toMatch(/Try 1 wrote:\nA first go\.$/);
  expect(second!.toolResults[4]).toBe('There is no page 5: the last is page 4.');
  expect(second!.toolResults.join().match(/middle-of-\w/g)).toEqual(['middle-of-a']);
});

it('refuses the calls of an answer step', async () => {
  const tools = await world.tools([{ name: 'send' }]);
  const plan = planned(
    world,
    [
      { id: 'a', kind: 'answer' },
      { id: 'b', dependsOn: ['a'] },
    ],
    {
      worker: ({ step, toolResults }) =>
        toolResults.length > 0
          ? { text: 'Done.' }
          : { calls: [{ name: tools.named('send'), args: { step } }] },
    },
  );
  const turn = await plan.run({ tools: [tools.grant] });
  expect(tools.calls.map(({ args }) => args)).toEqual([{ step: 'b' }]);
  expect(stepsOf(turn).a!.tries[0]!.parts[0]).toMatchObject({
    status: 'refused',
    result: expect.stringContaining('this step answers from what it was given'),
  });
});
