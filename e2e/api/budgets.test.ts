import type { SendOptions } from '@capstan/client';
import { deltaEvent, gate, sql, sseEvent, until } from '@capstan/testkit';
import { describe, expect, it } from 'vitest';
import { ceilingOf, FOUND, glutton, type Glutton } from './glutton.ts';
import { trailOf } from './trail.ts';
import { READ_ONLY, statusesOf, useWorld, type Asked, type Settled, type World } from './world.ts';

const world = await useWorld();
const { model, client, stack } = world;

async function start(
  { agent, tag }: Pick<Glutton, 'agent' | 'tag'>,
  options?: SendOptions,
  by: World = world,
): Promise<Asked> {
  const { id: threadId } = await by.client.createThread(agent);
  return { threadId, turnId: (await by.client.send(threadId, tag, options)).turnId };
}

function noticesOf({ transcript }: Settled): Record<string, string> {
  return Object.fromEntries(
    transcript.parts.flatMap((part) => (part.kind === 'notice' ? [[part.code, part.text]] : [])),
  );
}

describe('a turn', () => {
  it('works on 80% of its budget, answers from the rest, and says what stopped it', async () => {
    const greedy = await glutton(world, { usd: 0.07 });
    const turn = await world.settled(await start(greedy));
    expect(turn.spend.usd).toBeCloseTo(greedy.billed(), 9);
    expect(turn.spend.usd).toBeLessThanOrEqual(0.07);
    expect(turn.spend.usd - turn.calls.at(-1)!.usd).toBeLessThanOrEqual(0.056);
    expect(greedy.requests.map(ceilingOf).slice(4)).toEqual([
      1000,
      expect.toSatisfy((n) => n < 500),
      1000,
    ]);
    expect(greedy.requests.at(-1)).toMatchObject({ tools: [], toolResults: { length: 6 } });
    expect(turn.status).toBe('partial');
    expect(turn.text).toMatch(
      /^What I found so far.\n\nThis turn reached its budget of \$0.07: it had spent \$0.05/,
    );
    expect(noticesOf(turn).out_of_budget).toContain('7 model calls');
  });

  it.each([
    ['moves to the economy model at 60%', 100_000, 'cheap'],
    ['keeps its model if the economy model has too small a window', 200, 'scripted'],
  ])('%s', async (_promise, contextWindow, last) => {
    const greedy = await glutton(world, { usd: 0.08 }, ({ number }) =>
      number === 5 ? { text: 'Done.' } : undefined,
    );
    const name = greedy.agent;
    const models = [
      {
        id: 'cheap',
        contextWindow,
        maxOutputTokens: 100,
        usdPerMillion: { input: 0.1, output: 1 },
      },
    ];
    await client.applyConfig({
      providers: [{ name: `${name}-cheap`, baseUrl: model.url, models }],
      profiles: [{ name, model: `${name}/scripted`, economyModel: `${name}-cheap/cheap` }],
    });
    const turn = await world.settled(await start(greedy));
    expect(greedy.requests.map(({ body }) => body.model)).toEqual([
      ...Array(5).fill('scripted'),
      last,
    ]);
    expect([turn.status, 'economy' in noticesOf(turn)]).toEqual(['completed', last === 'cheap']);
  });

  it('keeps to the limit that a person lowered, and names it', async () => {
    const greedy = await glutton(world, {});
    const turn = await world.settled(await start(greedy, { budget: { tokens: 5000, usd: 50 } }));
    expect(turn.spend.tokens).toBeLessThanOrEqual(5000);
    expect(turn.text).toContain('its budget of 5,000 tokens');
  });

  it('makes no call that it cannot afford', async () => {
    const greedy = await glutton(world, { usd: 0.001 });
    const turn = await world.settled(await start(greedy));
    expect([turn.status, greedy.requests, statusesOf(turn, 'model')]).toEqual([
      'partial',
      [],
      ['refused', 'refused'],
    ]);
    expect(turn.text).toMatch(/^This turn reached its budget of \$0.001/);
  });

  it('records an overrun, and reports its findings without a model if none can be afforded', async () => {
    const greedy = await glutton(world, { usd: 0.05 }, ({ number, tools }) =>
      number === 1
        ? { calls: [{ name: tools[0]!, args: { n: 1 } }], usage: { input: 100, output: 9000 } }
        : undefined,
    );
    const turn = await world.settled(await start(greedy));
    expect(turn.calls.filter((call) => call.overrun)).toMatchObject([
      { key: 'model/2', usd: 0.0901 },
    ]);
    expect([turn.status, greedy.requests.length]).toEqual(['partial', 2]);
    expect(turn.text).toMatch(/finding 0\n.*finding 1\n\nThis turn reached its budget/);
  });

  it.each([
    ['model_denied', 'The key was revoked', 1000],
    ['spend_cap', 'reached the spend cap', 0],
  ])('also tells of %s if that keeps it from answering', async (code, words, usd) => {
    const tools = await world.tools([
      {
        name: 'dig',
        hints: READ_ONLY,
        run: () =>
          client.applyConfig({ spendCaps: [{ name: agent, agent, usd }] }).then(() => 'Gold'),
      },
    ]);
    const agent: string = await world.agent({ tools: [tools.grant], maxActions: 1 });
    const { tag } = model.script(({ number }) =>
      number === 0 ? { calls: [{ name: tools.named('dig') }] } : { status: 403, body: words },
    );
    const turn = await world.settled(await start({ agent, tag }));
    expect([turn.status, turn.text]).toEqual(['partial', expect.stringContaining('Gold')]);
    expect(noticesOf(turn)[code]).toContain(words);
  });

  it('is charged a lost call whole, and stays within its budget all the same', async () => {
    const held = gate();
    const greedy = await glutton(world, { usd: 0.06 }, ({ number }) =>
      number === 2 ? { text: [held] } : undefined,
    );
    const asked = await start(greedy);
    await held.reached;
    stack.signal('turn-producer', 'SIGKILL');
    const turn = await world.settled(asked);
    const [lost] = turn.calls.filter(({ status }) => status === 'lost');
    expect(lost).toMatchObject({ key: 'model/3', estimated: true, usd: lost!.reserved.usd });
    expect(greedy.billed()).toBeLessThanOrEqual(turn.spend.usd);
    expect(turn.spend.usd).toBeLessThanOrEqual(0.06);
    expect(turn.text).toContain(FOUND);
  });

  it('answers in the time that it held back, and asks for none', async () => {
    const never = gate();
    const tools = await world.tools([
      { name: 'wait', hints: READ_ONLY, run: () => never.pass().then(() => 'late') },
    ]);
    const { tag } = model.script(({ tools: offered }) =>
      offered.length > 0 ? { calls: [{ name: tools.named('wait') }] } : { text: FOUND },
    );
    const turn = await world.settled(
      await world.ask(tag, { tools: [tools.grant], budget: { seconds: 6, onExhausted: 'ask' } }),
    );
    never.open();
    expect(turn.status).toBe('partial');
    expect(turn.text).toMatch(
      /^What I found so far.\n\nThis turn ran out of time: it was allowed 6 s/,
    );
  });

  it('is stopped by the call ceiling if its model has no price', async () => {
    const greedy = await glutton(world, {});
    const name = greedy.agent;
    await client.applyConfig({
      providers: [
        { name, baseUrl: model.url, models: [{ id: 'scripted', maxOutputTokens: 1000 }] },
      ],
    });
    const turn = await world.settled(await start(greedy));
    expect(greedy.requests.map(ceilingOf)).toEqual(Array(33).fill(1000));
    expect(greedy.requests.at(-1)!.body.reasoning_effort).toBeUndefined();
    expect(turn.text).toMatch(/^What I found so far.*limit of 32 model calls/s);
  });
});

describe('a call that does not finish', () => {
  const WORDS = 'word '.repeat(400);
  const counted = (output: number): string =>
    sseEvent({ usage: { prompt_tokens: 100, completion_tokens: output } });

  it('is charged for a tool call that it was writing when it was stopped', async () => {
    const call = { index: 0, id: 'c', function: { name: 'save', arguments: `{"text":"${WORDS}` } };
    const raw = [deltaEvent({ tool_calls: [call] }), deltaEvent({ content: 'Saving.' })];
    const asked = await world.ask(model.script(() => ({ raw, ending: 'hang' })).tag);
    await world.hear(asked, 'Saving.');
    await world.request('POST', `/turns/${asked.turnId}/cancel`);
    const [stopped] = (await world.settled(asked)).calls.filter(({ kind }) => kind === 'model');
    expect(stopped).toMatchObject({ estimated: true, usd: expect.toSatisfy((usd) => usd > 0.004) });
  });

  it.each([
    [
      'an estimate if it wrote on after',
      [counted(1), deltaEvent({ content: WORDS })],
      'unconfirmed',
    ],
    ['as reported if it ended with', [deltaEvent({ content: WORDS }), counted(400)], 'agrees'],
  ])('is charged %s its report of usage', async (_promise, raw, outcome) => {
    const { tag } = model.script(({ number }) => (number === 0 ? { raw } : { text: 'Whole.' }));
    const { id } = await world.settled(await world.ask(tag));
    const { ledger, reconciliation } = await client.spending.ofTurn(id);
    expect(ledger[0]!.usd).toBeGreaterThan(0.004);
    expect([ledger[0]!.estimated, reconciliation.outcome]).toEqual([outcome !== 'agrees', outcome]);
  });
});

describe('a spend cap', () => {
  it('holds over turns side by side, is never asked past, and refunds no deleted thread', async () => {
    const greedy = await glutton(world, { onExhausted: 'ask' });
    const { agent } = greedy;
    await client.applyConfig({ spendCaps: [{ name: agent, agent, usd: 0.1, per: 'day' }] });
    const asked = await Promise.all(Array.from({ length: 8 }, () => start(greedy)));
    for (const turn of await Promise.all(asked.map((one) => world.settled(one)))) {
      expect([turn.status, turn.text]).toEqual([
        'partial',
        expect.stringContaining(`cap "${agent}" of $0.10 a day`),
      ]);
    }
    expect(greedy.billed()).toSatisfy((usd) => usd > 0.09 && usd <= 0.1);

    await Promise.all(asked.map(({ threadId }) => client.deleteThread(threadId)));
    expect((await world.settled(await start(greedy))).spend.usd).toBe(0);
  });

  it("makes a call wait while only another's reservation is in its way", async () => {
    const held = gate();
    const { tag, requests } = model.script(({ number }) => ({
      text: number === 0 ? [held, 'First.'] : 'Second.',
    }));
    const agent = await world.agent();
    await client.applyConfig({ spendCaps: [{ name: agent, agent, usd: 0.013 }] });
    const first = await start({ agent, tag });
    await held.reached;
    const second = await start({ agent, tag });
    for await (const { event } of client.follow(second.turnId)) {
      if (JSON.stringify(event).includes('waiting_for_budget')) break;
    }
    expect(requests).toHaveLength(1);
    held.open();
    expect(await Promise.all([first, second].map((one) => world.settled(one)))).toMatchObject([
      { status: 'completed' },
      { status: 'completed', text: 'Second.' },
    ]);
  });
});

describe('a request for more', () => {
  async function requestOf({ turnId }: Asked, by: World = world) {
    await until('a pause', async () => (await by.client.getTurn(turnId)).status === 'paused');
    const [request] = (await by.client.interrupts.list({ turnId, status: 'open' })).items;
    if (request?.kind !== 'budget') throw new Error('The turn did not ask for budget.');
    return request;
  }

  it('lets the work go on when it is granted, and ends it with a cost report when refused', async () => {
    const person = await world.person();
    const greedy = await glutton(world, { usd: 0.05, onExhausted: 'ask' });
    const asked = await start(greedy, {}, person);
    const first = await requestOf(asked, person);
    expect(first.request).toMatchObject({
      unit: 'usd',
      limit: 0.05,
      amount: 0.047,
      forecast: { calls: 4 },
    });
    await person.client.interrupts.answer(first.id, { decision: 'approve' });
    const second = await requestOf(asked, person);
    expect(second.request.limit).toBe(0.097);
    await person.client.interrupts.answer(second.id, { decision: 'deny' });

    const turn = await person.settled(asked);
    expect(turn.spend.usd).toBeCloseTo(greedy.billed(), 9);
    expect(turn.spend.usd).toSatisfy((usd) => usd > 0.07 && usd <= 0.097);
    expect([turn.status, turn.text]).toEqual([
      'partial',
      expect.stringMatching(/^What I found.*was refused/s),
    ]);
    expect(noticesOf(turn).out_of_budget).toMatch(/spent \$0.0\d+ and [\d,]+ tokens/);
    const trail = await trailOf(stack, (await person.client.me()).id);
    expect(trail.filter((line) => line.startsWith('budget.'))).toEqual([
      'budget.asked',
      'budget.approved',
      'budget.asked',
      'budget.denied',
    ]);
  });

  it('buys no time, and the turn names all that it had when that runs out', async () => {
    const greedy = await glutton(
      world,
      { usd: 0.014, seconds: 5, onExhausted: 'ask' },
      ({ number }) => (number > 0 ? { ending: 'hang' } : undefined),
    );
    const asked = await start(greedy);
    await client.interrupts.answer((await requestOf(asked)).id, { decision: 'approve' });
    expect((await world.settled(asked)).text).toMatch(/finding 0\n\n.*it was allowed 5 s/);
  });

  it('is granted automatically a bounded number of times, and ends the turn if nobody answers', async () => {
    const greedy = await glutton(world, {
      usd: 0.03,
      onExhausted: 'ask',
      autoGrant: { usd: 0.03, times: 2 },
    });
    const asked = await start(greedy);
    await requestOf(asked);
    await sql(stack.databaseUrl, 'UPDATE interrupts SET expires_at = now() WHERE job_id = $1', [
      asked.turnId,
    ]);
    await until('the end', async () => (await client.getTurn(asked.turnId)).status === 'partial');
    expect((await world.settled(asked)).text).toContain('was not answered in time');
    expect((await client.spending.ofTurn(asked.turnId)).requests).toMatchObject([
      { status: 'approved', automatic: true },
      { status: 'approved', automatic: true },
      { status: 'expired', automatic: false },
    ]);
  });
});
