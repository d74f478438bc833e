import { gate } from '@capstan/testkit';
import { describe, expect, it } from 'vitest';
import { ceilingOf } from './glutton.ts';
import { PASSED, planned, rejected, statusesOf, stepsOf, type StageRequest } from './planned.ts';
import { READ_ONLY, useWorld } from './world.ts';

const world = await useWorld();
const { client } = world;

const tools = await world.tools([
  { name: 'look', hints: READ_ONLY, run: ({ n }) => `seen ${String(n)}` },
]);
const granted = { tools: [tools.grant] };
const look = (n: unknown) => ({ calls: [{ name: tools.named('look'), args: { n } }] });

describe('the budget', () => {
  const digging = (request: StageRequest) => ({
    ...look(request.number),
    usage: { input: 100, output: ceilingOf(request) },
  });

  it('tells a step to converge past its share, and stops it at three times that', async () => {
    const others = ['b', 'c', 'd', 'e'].map((id) => ({ id }));
    const plan = planned(world, [{ id: 'a' }, ...others], {
      worker: (request) => (request.step === 'a' ? digging(request) : { text: 'Fine.' }),
      summary: () => ({ text: 'So far.' }),
      verifier: ({ step }) => (step === 'a' ? rejected('Unfinished.') : PASSED),
    });
    // Its share is a fifth of $0.16, and each of its calls costs $0.0101.
    const turn = await plan.run({ ...granted, budget: { usd: 0.2 } });
    expect(plan.of('worker', 'a').map(({ shown }) => shown.split('Converge').length - 1)).toEqual([
      0, 0, 0, 0, 1, 1, 1, 1, 1, 1,
    ]);
    expect([turn.status, stepsOf(turn).a!.status]).toEqual(['partial', 'stopped']);
    expect(plan.of('synthesizer')[0]!.shown).toContain('So far.');
  });

  it('calls a step that its share stopped unfinished, and builds on what was accepted', async () => {
    const others = [{ id: 'b' }, { id: 'c' }, { id: 'd', dependsOn: ['a'] }];
    const plan = planned(world, [{ id: 'a' }, ...others], {
      worker: (request) => (request.step === 'a' ? digging(request) : { text: 'Fine.' }),
      summary: () => ({ text: 'The rest is unknown.' }),
    });
    const turn = await plan.run({ ...granted, budget: { usd: 0.1 } });
    expect([turn.status, stepsOf(turn).d!.status]).toEqual(['partial', 'passed']);
    expect(turn.text).toMatch(/#step-a.*three times its share/);
  });

  it('holds retries to the share, even if they call no tool', async () => {
    const reasons = ['Wrong year.', 'No owner.', 'Too vague.', 'No source.'];
    const plan = planned(world, [{ id: 'a' }, { id: 'b' }, { id: 'c' }, { id: 'd' }], {
      worker: ({ step }) => ({
        text: 'So.',
        usage: { input: 100, output: step === 'a' ? 3200 : 10 },
      }),
      verifier: ({ step }) => (step === 'a' ? rejected(reasons.pop()!) : PASSED),
    });
    // Its share is a quarter of $0.08, and each try costs $0.032.
    const turn = await plan.run({ budget: { usd: 0.1 } });
    expect(plan.of('worker', 'a').map(({ shown }) => shown.includes('Converge'))).toEqual([
      false,
      true,
    ]);
    expect(stepsOf(turn).a!.reason).toMatch(/three times its share.*rejected: Too vague/);
  });

  it('keeps the findings of a step that it stops', async () => {
    const plan = planned(world, [{ id: 'a' }], { worker: digging });
    const turn = await plan.run({ ...granted, budget: { usd: 0.06 } });
    expect([turn.status, statusesOf(turn)]).toEqual(['partial', { a: 'stopped' }]);
    expect(turn.spend.usd).toBeLessThanOrEqual(0.06);
    expect(plan.of('synthesizer')[0]!.shown).toContain('seen 1');
    expect(turn.text).toMatch(/^The answer\..*its budget of \$0.06/s);
  });

  it('drops optional steps at 60%, and runs those behind them', async () => {
    const plan = planned(
      world,
      [{ id: 'a' }, { id: 'b', dependsOn: ['a'], optional: true }, { id: 'c', dependsOn: ['b'] }],
      {
        worker: ({ step }) => ({
          text: 'Fine.',
          usage: { input: 100, output: step === 'a' ? 62_000 : 10 },
        }),
      },
    );
    const turn = await plan.run({ budget: { usd: 1 } });
    expect([turn.status, statusesOf(turn)]).toEqual([
      'completed',
      { a: 'passed', b: 'dropped', c: 'passed' },
    ]);
  });

  it('lets eight steps hold their reservations at once, though it buys just 20,000 tokens', async () => {
    const all = gate();
    const steps = Array.from({ length: 8 }, (_, n) => ({ id: `s${n}` }));
    const plan = planned(world, steps, {
      async worker(request) {
        if (plan.of('worker').length === 8) all.open();
        await all.pass();
        return { text: 'Fine.', usage: { input: 100, output: ceilingOf(request) } };
      },
    });
    expect((await plan.run({ budget: { usd: 0.2 } })).status).toBe('completed');
  });

  it('is asked for once by steps side by side', async () => {
    const plan = planned(world, [{ id: 'a' }, { id: 'b' }], { worker: digging });
    const asked = await plan.start({ ...granted, budget: { usd: 0.06, onExhausted: 'ask' } });
    expect((await world.settled(asked)).status).toBe('paused');
    const { items } = await client.interrupts.list({ turnId: asked.turnId });
    expect(items).toMatchObject([{ kind: 'budget' }]);
    await client.interrupts.answer(items[0]!.id, { decision: 'deny' });
    expect((await world.settled(asked)).text).toMatch(/^The answer\..*was refused/s);
  });

  it('keeps time for the answer while a step hangs', async () => {
    const plan = planned(world, [{ id: 'a' }, { id: 'b' }], {
      worker: ({ step }) =>
        step === 'a' ? { text: 'Half of a', ending: 'hang' } : { text: 'Fine.' },
    });
    const turn = await plan.run({ budget: { seconds: 6 } });
    expect([turn.status, statusesOf(turn)]).toEqual(['partial', { a: 'stopped', b: 'passed' }]);
    expect(plan.of('synthesizer')[0]!.shown).toContain('Half of a');
    expect(turn.text).toMatch(/^The answer\..*ran out of time/s);
  });
});
