import { gate, until } from '@capstan/testkit';
import { describe, expect, it } from 'vitest';
import { json, PASSED, planned, rejected, statusesOf, stepsOf } from './planned.ts';
import { READ_ONLY, useWorld } from './world.ts';

const world = await useWorld();
const { client } = world;

const sent: unknown[] = [];
const tools = await world.tools([
  { name: 'look', hints: READ_ONLY, run: ({ n }) => `seen ${String(n)}` },
  { name: 'erase', hints: { destructiveHint: true }, run: ({ n }) => (sent.push(n), 'Erased.') },
]);
const granted = { tools: [tools.grant] };
const look = (n: unknown) => ({ calls: [{ name: tools.named('look'), args: { n } }] });
const REFUSED = { status: 403, body: { error: { message: 'Not for you.' } } };

describe('steps', () => {
  it('run side by side, are filed by id, and pass their outputs on, cut where they must be', async () => {
    const both = gate();
    const plan = planned(world, [{ id: 'a' }, { id: 'b' }, { id: 'c', dependsOn: ['a', 'b'] }], {
      async worker({ step, toolResults }) {
        if (plan.of('worker').length === 2) both.open();
        await both.pass();
        if (toolResults.length === 0) return { reasoning: `Hm, ${step}.`, ...look(step) };
        return { text: `Start of ${step}. ${'Working. '.repeat(2000)}End of ${step}.` };
      },
    });
    const turn = await plan.run({ ...granted, instructions: 'Be brief.' });
    expect([turn.status, turn.text]).toEqual(['completed', 'The answer.']);
    expect(stepsOf(turn).b).toMatchObject({
      status: 'passed',
      spend: { tokens: 330 },
      tries: [
        {
          parts: [{ text: 'Hm, b.' }, { result: 'seen b' }, { kind: 'text' }],
          verdict: { passed: true },
        },
      ],
    });
    const { shown } = plan.of('worker', 'c')[0]!;
    expect(shown).toMatch(
      /^Be brief\..*Start of a.*characters cut.*End of a.*Start of b.*characters cut.*End of b/s,
    );
    expect(shown.length).toBeLessThan(18_000);
    expect(plan.of('verifier', 'b')[0]!.shown).toContain('seen b');
    expect(plan.of('synthesizer')[0]!.shown).toMatch(/^Be brief\..*End of a.*End of b.*End of c/s);
    expect((await client.spending.ofTurn(turn.id)).gauges.calls.limit).toBe(8 + 3 * 96);
  });

  it('take down only themselves and those behind them, and the answer says what is missing', async () => {
    const plan = planned(world, [{ id: 'a' }, { id: 'b' }, { id: 'c', dependsOn: ['b'] }], {
      worker: ({ step }) => (step === 'b' ? REFUSED : { text: 'Fine.' }),
    });
    const turn = await plan.run();
    expect([turn.status, statusesOf(turn)]).toEqual([
      'partial',
      { a: 'passed', b: 'failed', c: 'failed' },
    ]);
    expect(turn.text).toMatch(
      /^The answer\..*\[b\]\(#step-b\).*Not for you.*#step-c.*"b" did not pass/s,
    );
  });

  it('are mapped over distinct items, of which each child sees its own', async () => {
    const items = ['Ship-1', 'ship-1', ...Array.from({ length: 9 }, (_, n) => `ship-${n + 2}`)];
    const plan = planned(
      world,
      [
        { id: 'find' },
        { id: 'each', dependsOn: ['find'], mapOver: 'find', mapReason: 'Each differs.' },
        { id: 'sum', dependsOn: ['each'] },
      ],
      {
        expander: () => json({ items }),
        worker: ({ step, item }) =>
          item === 'ship-2' ? REFUSED : { text: step === 'find' ? items.join() : `Fine: ${item}.` },
      },
    );
    const turn = await plan.run();
    expect(
      plan.of('worker', 'each').map(({ shown }) => new Set(shown.match(/ship-\d+/gi)).size),
    ).toEqual(Array(8).fill(1));
    expect(turn.transcript.plan!.remarks).toMatchObject([
      { code: 'items_cut', text: expect.stringContaining('ship-9, ship-10') },
    ]);
    expect(plan.of('worker', 'sum')[0]!.shown).toMatch(
      /Fine: Ship-1.*item="ship-2" status="failed"/s,
    );
    expect([turn.status, stepsOf(turn).sum!.status]).toEqual(['partial', 'passed']);
  });

  it('run as written when there are no items', async () => {
    const plan = planned(
      world,
      [
        { id: 'find' },
        { id: 'each', dependsOn: ['find'], mapOver: 'find', mapReason: 'Each differs.' },
      ],
      {
        expander: () => json({ items: [] }),
      },
    );
    const turn = await plan.run();
    expect([statusesOf(turn), turn.transcript.plan!.remarks[0]!.code]).toEqual([
      { find: 'passed', each: 'passed' },
      'no_items',
    ]);
  });

  it('finish while one of three waits for approval, and only that one goes on afterwards', async () => {
    const plan = planned(
      world,
      [{ id: 'a' }, { id: 'b' }, { id: 'c' }, { id: 'd', dependsOn: ['b'] }],
      {
        worker: ({ step, toolResults }) =>
          step === 'b' && toolResults.length === 0
            ? { calls: [{ name: tools.named('erase'), args: { n: plan.tag } }] }
            : { text: 'Done.' },
      },
    );
    const asked = await plan.start(granted);
    const paused = await world.settled(asked);
    expect([paused.status, statusesOf(paused)]).toEqual([
      'paused',
      { a: 'passed', b: 'waiting', c: 'passed', d: 'pending' },
    ]);
    const [interrupt] = (await client.interrupts.list({ turnId: asked.turnId })).items;
    await client.interrupts.answer(interrupt!.id, { decision: 'approve' });
    const turn = await world.settled(asked);
    expect([turn.status, sent.filter((n) => n === plan.tag).length]).toEqual(['completed', 1]);
    expect(
      plan
        .of('worker')
        .map(({ step }) => step)
        .toSorted(),
    ).toEqual(['a', 'b', 'b', 'c', 'd']);
    expect([plan.of('planner').length, plan.of('verifier').length]).toEqual([1, 4]);
  });

  it('are cancelled by a new message, which gets a plan of its own', async () => {
    const plan = planned(world, [{ id: 'a' }, { id: 'b', dependsOn: ['a'] }], {
      worker: () =>
        plan.of('planner').length === 1
          ? { calls: [{ name: tools.named('erase'), args: { n: plan.tag } }] }
          : { text: 'Done.' },
    });
    const asked = await plan.start(granted);
    expect((await world.settled(asked)).status).toBe('paused');
    const { turnId } = await client.send(asked.threadId, `Go on. ${plan.tag}`);
    expect((await world.settled({ ...asked, turnId })).status).toBe('completed');
    expect(statusesOf(await world.settled(asked))).toEqual({ a: 'cancelled', b: 'cancelled' });
    expect([plan.of('planner').length, sent.includes(plan.tag)]).toEqual([2, false]);
  });

  it('go on in the same leg if the answer comes before the others have finished', async () => {
    const slow = gate();
    const plan = planned(world, [{ id: 'a' }, { id: 'b' }], {
      worker({ step, toolResults }) {
        if (step === 'a') return { text: [slow, 'Done.'] };
        return toolResults.length > 0
          ? { text: 'Done.' }
          : { calls: [{ name: 'ask_person', args: { question: 'Which?' } }] };
      },
    });
    const asked = await plan.start();
    const open = async () => (await client.interrupts.list({ turnId: asked.turnId })).items;
    await until('the question', async () => (await open()).length > 0);
    await client.interrupts.answer((await open())[0]!.id, { text: 'That one.' });
    slow.open();
    const turn = await world.settled(asked);
    expect([turn.status, turn.events.filter(({ type }) => type === 'RUN_STARTED').length]).toEqual([
      'completed',
      1,
    ]);
  });
});

describe('a retry', () => {
  it('is told why, gets what was written and fetched, and keeps a required action as met', async () => {
    const plan = planned(world, [{ id: 'a', requiredAction: tools.named('look') }], {
      worker: () =>
        [{ text: 'A guess.' }, look('it'), { text: 'A draft.' }, { text: 'Whole.' }][
          plan.of('worker').length - 1
        ]!,
      verifier: () =>
        plan.of('verifier').length === 1 ? rejected('The owner is not named.') : PASSED,
    });
    const turn = await plan.run(granted);
    expect(stepsOf(turn).a!.tries.map(({ verdict }) => verdict!.passed)).toEqual([
      false,
      false,
      true,
    ]);
    expect(plan.of('worker')[1]!.shown).toMatch(/rejected.*must use the tool/);
    expect(plan.of('worker')[3]!.shown).toMatch(
      /rejected.*owner is not named.*A draft\..*seen it/s,
    );
    expect([turn.status, plan.of('verifier').length]).toEqual(['completed', 2]);
  });

  it.each([
    ['three times at most', ['Wrong year.', 'No owner.', 'Too vague.', 'No source.', 'Unused.'], 4],
    ['no more after a rejection that it has had', ['Wrong year.', 'No owner.', 'wrong year'], 3],
  ])('is made %s', async (_when, reasons, tries) => {
    const plan = planned(world, [{ id: 'a' }], {
      verifier: () => rejected(reasons[plan.of('verifier').length - 1]!),
    });
    const turn = await plan.run();
    expect([turn.status, stepsOf(turn).a!.status, plan.of('worker').length]).toEqual([
      'partial',
      'failed',
      tries,
    ]);
  });

  it('that passes on its trace does not pass on the words that were rejected', async () => {
    const plan = planned(world, [{ id: 'a' }], {
      worker: () => [{ text: 'A guess.' }, look('it')][plan.of('worker').length - 1] ?? {},
      summary: () => ({}),
      verifier: () => (plan.of('verifier').length === 1 ? rejected('No evidence.') : PASSED),
    });
    await plan.run(granted);
    expect(plan.of('synthesizer')[0]!.shown.match(/A guess|seen it/g)).toEqual(['seen it']);
  });

  it('is not made for a step that goes in circles', async () => {
    const plan = planned(world, [{ id: 'a' }], {
      worker: () => look('same'),
      summary: () => ({ text: 'Stuck.' }),
      verifier: () => rejected('No.'),
    });
    expect(stepsOf(await plan.run(granted)).a).toMatchObject({
      status: 'failed',
      reason: expect.stringContaining('nothing new'),
      tries: { length: 1 },
    });
  });

  it('is told that its last try was cut short by its timeout', async () => {
    const plan = planned(world, [{ id: 'a' }], {
      worker: ({ shown }) =>
        shown.includes('cut short') ? { text: 'Whole.' } : { text: 'Half', ending: 'hang' },
      verifier: ({ shown }) => (shown.includes('Whole.') ? PASSED : rejected('It ends early.')),
    });
    const turn = await plan.run({ plan: { stepSeconds: 2 } });
    expect(plan.of('worker')[1]!.shown).toMatch(/cut short.*allowed 2 s.*Half/s);
    expect(turn.status).toBe('completed');
  });
});

describe('work that was done', () => {
  it('is summarized, then listed, and then written from its trace', async () => {
    const plan = planned(world, [{ id: 'a' }], {
      worker: ({ toolResults }) => (toolResults.length < 2 ? look('twice') : {}),
      summary: () => ({}),
    });
    await plan.run(granted);
    expect(
      plan.of('summary').map(({ shown }) => /Summarize|what is established/.exec(shown)?.[0]),
    ).toEqual(['Summarize', 'what is established']);
    expect(plan.of('synthesizer')[0]!.shown.match(/seen twice/g)).toHaveLength(1);
  });

  it('is kept unchecked if the verifier gives no verdict, and reported if the synthesizer gives no answer', async () => {
    const plan = planned(world, [{ id: 'a' }, { id: 'b', dependsOn: ['a'] }], {
      verifier: () => ({ text: 'Well.' }),
      synthesizer: () => ({}),
    });
    const turn = await plan.run();
    expect([turn.status, statusesOf(turn), plan.of('synthesizer').length]).toEqual([
      'partial',
      { a: 'unchecked', b: 'unchecked' },
      2,
    ]);
    expect(turn.text).toMatch(/#step-a.*Found a\..*#step-b.*Found b\./s);
  });

  it('ends in a structured answer if one was asked for', async () => {
    const plan = planned(world, [{ id: 'a' }], { synthesizer: () => json({ n: 1 }) });
    const turn = await plan.run({}, { answerSchema: { type: 'object', required: ['n'] } });
    expect([turn.text, turn.transcript.value]).toEqual(['{"n":1}', { n: 1 }]);
  });
});
