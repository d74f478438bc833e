import { allPages } from '@capstan/client';
import { describe, expect, it } from 'vitest';
import { json, planned } from './planned.ts';
import { useWorld, type Settled } from './world.ts';

const world = await useWorld();
const direct = () => ({ text: 'Directly.' });

const stagesOf = ({ calls }: Settled) => calls.flatMap(({ stage }) => stage ?? []);
const noticesOf = ({ transcript }: Settled) =>
  transcript.parts.flatMap((part) => (part.kind === 'notice' ? part.text : []));

describe('routing', () => {
  it('plans when the router says so, and shows its reason but not its reply', async () => {
    const router = () => json({ reason: 'It has parts.', route: 'plan' });
    const turn = await planned(world, [{ id: 'a' }], { router }).run({ mode: 'auto' });
    expect(stagesOf(turn)).toEqual(['router', 'planner', 'worker', 'verifier', 'synthesizer']);
    expect([turn.text, noticesOf(turn)]).toEqual(['The answer.', ['Making a plan. It has parts.']]);
  });

  it.each([
    [json({ route: ' Direct' }), /^Answering directly\.$/],
    [json({ route: 'both' }), /the router made no choice\.$/],
    [{ status: 401, body: { error: { message: 'Wrong key.' } } }, /made no choice.*Wrong key/],
  ])('answers directly after one call when the router replies %j', async (reply, notice) => {
    const turn = await planned(world, [], { router: () => reply, direct }).run({ mode: 'auto' });
    expect([turn.status, turn.text]).toEqual(['completed', 'Directly.']);
    expect(stagesOf(turn)).toEqual(['router', 'direct']);
    expect(noticesOf(turn)).toEqual([expect.stringMatching(notice)]);
  });

  it.each([
    ['direct', 'Directly.'],
    ['plan', 'The answer.'],
  ] as const)('lets the person choose %s, without the router', async (mode, text) => {
    const plan = planned(world, [{ id: 'a' }], { direct });
    const turn = await plan.run({ mode: 'auto' }, { mode });
    expect([turn.text, plan.of('router')]).toEqual([text, []]);
  });

  it("lists an agent's mode, and refuses a message that contradicts a fixed one", async () => {
    const plan = planned(world, [], { direct });
    const name = await plan.agent({ mode: 'direct' });
    const agents = await allPages((page) => world.client.listAgents(page));
    expect(agents.find((agent) => agent.name === name)?.mode).toBe('direct');

    const { id } = await world.client.createThread(name);
    await expect(world.client.send(id, plan.tag, { mode: 'plan' })).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining('is fixed to "direct"'),
    });
    expect((await world.client.ask(id, plan.tag, { mode: 'direct' })).text).toBe('Directly.');
  });
});

describe('planning', () => {
  it('shows every stage the instructions and the earlier turns, and the planner no tool to call', async () => {
    const plan = planned(world, [{ id: 'a' }], {
      router: () => json({ route: 'plan' }),
      direct: () => ({ text: 'The code is tangerine.' }),
    });
    const settings = { mode: 'auto' as const, instructions: 'Be Norwegian.', tools: ['math__*'] };
    const { threadId, turnId } = await plan.start(settings, { mode: 'direct' });
    await world.settled({ threadId, turnId });
    await world.settled(await world.say(threadId, plan.tag));

    for (const stage of ['router', 'planner', 'worker', 'synthesizer'] as const) {
      expect(plan.of(stage)[0]?.shown).toMatch(/Be Norwegian\..*The code is tangerine\./s);
    }
    expect(plan.of('planner')).toMatchObject([
      { tools: [], shown: expect.stringContaining('- math__calculate(expression') },
    ]);
  });

  it('shows each change to a plan, and runs none of a preview', async () => {
    const plan = planned(world, [
      { id: 'a', dependsOn: ['b'] },
      { id: 'b', dependsOn: ['a', 'c'] },
      { id: 'c' },
      { id: 'sum', kind: 'answer', dependsOn: ['b'] },
    ]);
    const turn = await plan.run({ mode: 'direct', plan: { maxSteps: 2 } }, { mode: 'preview' });
    expect([turn.status, stagesOf(turn)]).toEqual(['completed', ['planner', 'planner']]);
    expect(turn.transcript.plan).toMatchObject({
      steps: [
        { id: 'a', dependsOn: [] },
        { id: 'b', dependsOn: ['a'] },
      ],
      remarks: ['sent_back', 'repaired', 'summary_dropped', 'cut'].map((code) => ({ code })),
    });
  });

  it('does the whole request as one step when the planner gives nothing usable', async () => {
    const plan = planned(world, [], { planner: () => ({ text: 'I would rather not.' }) });
    const turn = await plan.run();
    expect([turn.status, turn.text]).toEqual(['completed', 'The answer.']);
    expect(turn.transcript.plan).toMatchObject({
      steps: [{ status: 'passed' }],
      remarks: [{ code: 'sent_back' }, { code: 'fallback' }],
    });
  });
});
