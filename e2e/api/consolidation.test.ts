import { Capstan, type Consolidation, type NewConsolidation } from '@capstan/client';
import type { LogEvent, NewFact, PassName } from '@capstan/contracts';
import { gate, sql, until, verifyLog, type ScriptedReply } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { unique, useWorld } from './world.ts';

const world = await useWorld();
const { model, stack } = world;

const PASS_OF_LIST = {
  duplicates: 'dedupe',
  merges: 'merge',
  promotions: 'promote',
  forget: 'forget',
};
const FACTS: NewFact[] = [
  { text: 'Likes green tea.', category: 'preference' },
  { text: 'Likes green tea in the morning.', category: 'preference' },
  { text: 'Lives in Oslo.', category: 'identity' },
  { text: 'Lives in Bergen.', category: 'identity' },
  { text: 'Has a cat.', category: 'identity' },
  { text: 'Has a dog.', category: 'identity' },
  { text: 'Visited Rome.', category: 'event' },
  { text: 'Is on a train.', category: 'context' },
];
const TIDIED = [
  'human: Likes green tea in the morning.',
  'human: Lives in Bergen.',
  'episodes: Visited Rome.',
  'human: Has a cat and a dog.',
];

type Advisor = (pass: PassName, label: (words: string) => string) => ScriptedReply;

const advise: Advisor = (pass, label) => {
  const suggestions = {
    dedupe: { contradictions: [{ first: label('Bergen'), second: label('Oslo') }] },
    merge: {
      merges: [
        { facts: [label('cat'), label('dog')], text: 'Has a cat, a dog and a yacht.' },
        { facts: [label('cat'), label('dog')], text: 'Has a cat and a dog.' },
      ],
    },
    promote: { promotions: [{ fact: label('cat'), block: 'human' }] },
    forget: { forget: [label('Bergen')] },
  };
  return { text: JSON.stringify(suggestions[pass]) };
};

/** A new person who has `FACTS` and room for four, and whose memory model is `advisor`. */
async function setUp(advisor = advise) {
  const [person, agent] = [await world.person(), await world.agent({ memory: true })];
  const { client } = person;
  for (const fact of FACTS) await client.memory.add({ ...fact, block: 'scratch' });
  await client.consolidations.updateSettings({ capacity: 4, nightly: false });
  const asked: PassName[] = [];
  model.untagged(({ body }) => {
    const [system, request] = body.messages.map(({ content }) => String(content));
    const list = /List as "(\w+)"/.exec(system!)![1] as keyof typeof PASS_OF_LIST;
    const pass = PASS_OF_LIST[list] as PassName;
    asked.push(pass);
    return advisor(
      pass,
      (words) => RegExp(`"id":"(\\w+)","text":"[^"]*${words}`).exec(request!)?.[1] ?? '',
    );
  });

  const start = (options?: NewConsolidation) => client.consolidations.start({ agent, ...options });
  async function ended({ id }: Pick<Consolidation, 'id'>) {
    const events: LogEvent[] = [];
    for await (const { event } of client.jobs.follow(id)) events.push(event);
    await verifyLog(events);
    const { items } = await client.consolidations.listProposals(id);
    const verdicts = items.map(
      ({ by, kind, refusal, facts }) => `${by} ${kind}: ${refusal ?? facts[0]?.text}`,
    );
    return { ...(await client.consolidations.get(id)), events, proposals: items, verdicts };
  }
  const remembered = async () =>
    (await client.memory.list()).items.map(({ block, text }) => `${block}: ${text}`);
  return { person, client, agent, asked, start, ended, remembered };
}

/** Advises as usual, but holds its first answer of one pass. */
function heldIn(heldPass: PassName) {
  const held = gate();
  let isFirst = true;
  const advisor: Advisor = (pass, label) => {
    const reply = advise(pass, label);
    if (pass !== heldPass || !isFirst) return reply;
    isFirst = false;
    return { text: [held, reply.text as string] };
  };
  return { held, advisor };
}

it('makes the four passes as its dry run foretold, and can be undone and redone', async () => {
  const { client, start, ended, remembered } = await setUp();
  const { consolidations } = client;
  const untidy = await remembered();
  const dry = await ended(await start({ dryRun: true }));
  expect(await remembered()).toEqual(untidy);
  expect((await consolidations.listSnapshots()).items).toEqual([]);

  const run = await ended(await start());
  expect(run.verdicts).toEqual([
    'rule duplicate: Likes green tea.',
    'model supersede: Lives in Oslo.',
    'model merge: new_word',
    'model merge: Has a cat.',
    'model promote: Has a cat and a dog.',
    'rule promote: Likes green tea in the morning.',
    'rule promote: Lives in Bergen.',
    'rule promote: Visited Rome.',
    'rule forget: Is on a train.',
    'model forget: protected',
  ]);
  expect(dry.verdicts).toEqual(run.verdicts);
  expect(run.proposals[2]!.reason).toContain('"yacht"');
  expect(await remembered()).toEqual(TIDIED);
  expect(run).toMatchObject({ status: 'completed', trigger: 'manual', spend: { tokens: 440 } });
  for (const { passes } of [dry, run])
    expect(passes.map(({ factsAfter }) => factsAfter)).toEqual([6, 5, 5, 4]);
  const progress = run.events.flatMap((event) => (event.type === 'CUSTOM' ? [event.value] : []));
  expect(progress).toHaveLength(8);
  expect(progress.at(-1)).toEqual({ stage: 'forget', done: 4, total: 4 });
  expect(JSON.stringify(run.events)).not.toContain('yacht');

  const first = run.passes[0]!.snapshotBefore!;
  const diff = await consolidations.diff(first);
  expect(Object.values(diff).map((facts: unknown[]) => facts.length)).toEqual([0, 3, 5, 1]);
  const { undo } = await consolidations.restore(first);
  expect(await remembered()).toEqual(untidy);
  await consolidations.restore(undo.id);
  expect(await remembered()).toEqual(TIDIED);
  expect((await consolidations.diff(run.passes[3]!.snapshotAfter!)).kept).toHaveLength(4);
});

it('goes on after its worker is killed, and buys no finished call again', async () => {
  const { held, advisor } = heldIn('promote');
  const { client, asked, start, ended, remembered } = await setUp(advisor);
  const { id } = await start();
  await held.reached;
  expect(await client.consolidations.get(id)).toMatchObject({ currentPass: 'promote' });
  stack.signal('turn-producer', 'SIGKILL');

  const run = await ended({ id });
  expect(asked).toEqual(['dedupe', 'merge', 'promote', 'promote', 'forget']);
  expect([run.status, run.proposals.length]).toEqual(['completed', 10]);
  expect(await remembered()).toEqual(TIDIED);
  await until('both producers', () => stack.pids('turn-producer').length === 2);
});

it('does not apply a suggestion to a fact that was edited meanwhile', async () => {
  const { held, advisor } = heldIn('dedupe');
  const { client, start, ended, remembered } = await setUp(advisor);
  const started = await start();
  await held.reached;
  const oslo = (await client.memory.list()).items[2]!;
  await client.memory.update(oslo.id, { text: 'Lives for skiing.' });
  held.open();
  expect((await ended(started)).verdicts).toContain('model supersede: missing_fact');
  expect(await remembered()).toContain('human: Lives in Bergen.');
});

it('runs alone, is for its owner alone, and keeps its finished passes when stopped', async () => {
  const { held, advisor } = heldIn('merge');
  const { person, client, agent, ended } = await setUp(advisor);
  const { id } = await client.consolidations.start({ agent }, 'once');
  await held.reached;
  const { passes } = await client.consolidations.start({ agent }, 'once');
  const snapshot = passes[0]!.snapshotBefore!;
  await expect(client.consolidations.start({ agent })).rejects.toMatchObject({ code: 'busy' });
  await expect(client.consolidations.restore(snapshot)).rejects.toMatchObject({ code: 'busy' });

  const other = await world.person();
  for (const route of [
    `GET /jobs/${id}/events`,
    `POST /jobs/${id}/cancel`,
    `GET /memory/consolidations/${id}/proposals`,
    `GET /memory/snapshots/${snapshot}/diff`,
    `POST /memory/snapshots/${snapshot}/restore`,
  ]) {
    const [method, path] = route.split(' ') as [string, string];
    expect((await other.request(method, path, method === 'POST' ? {} : undefined)).status).toBe(
      404,
    );
  }
  const me = await client.me();
  const scoped = await stack.admin.users.createKey(me.id, 'one agent', {
    scopes: { agents: [agent] },
  });
  const narrow = new Capstan({ url: stack.url, apiKey: scoped.key });
  await expect(narrow.consolidations.getSalience()).rejects.toMatchObject({ status: 403 });

  await client.jobs.cancel(id);
  expect(await ended({ id })).toMatchObject({ status: 'cancelled', passes: [{ name: 'dedupe' }] });
  await person.request('PUT', '/memory/settings', { enabled: false });
  await expect(client.consolidations.start({ agent })).rejects.toMatchObject({
    code: 'memory_off',
  });
});

it('applies the rules alone, and says why, under a spend cap or with a useless model', async () => {
  const { agent, asked, start, ended } = await setUp(() => ({ text: 'Gladly!' }));
  const useless = await ended(await start({ dryRun: true }));
  expect(useless.passes[0]!.problem).toContain('not valid JSON');

  asked.length = 0;
  await stack.admin.applyConfig({
    spendCaps: [{ name: unique('cap'), agent, usd: 0.0001, per: 'day' }],
  });
  const capped = await ended(await start());
  expect(capped).toMatchObject({ status: 'partial', spend: { usd: 0 } });
  expect(capped.passes[0]!.problem).toContain('This job reached the spend cap');
  expect(asked).toEqual([]);
  expect(new Set(capped.proposals.map(({ by }) => by))).toEqual(new Set(['rule']));
});

it('runs once a night, and only if something could change', async () => {
  const { person, client, agent, ended, remembered } = await setUp();
  // The night takes the agent that the person last told a fact.
  const { tag } = model.script(() => ({
    text: '{"facts":[{"text":"Is hungry.","category":"context"}]}',
  }));
  await person.say((await client.createThread(agent)).id, `I am hungry. ${tag}`);
  await until('the fact', async () => (await remembered()).length > FACTS.length);
  await client.consolidations.updateSettings({ nightly: true, timeZone: 'Asia/Tokyo' });

  const { id } = await client.me();
  const query = (text: string) => sql<{ due: Date }>(stack.databaseUrl, text, [id]);
  const nextNight = () =>
    until('the next night', async () => {
      const [row] = await query(
        'SELECT nightly_due_at AS due FROM memories WHERE user_id = $1 AND nightly_due_at > now()',
      );
      return row?.due;
    });
  async function passNight(): Promise<Consolidation[]> {
    await query('UPDATE memories SET nightly_due_at = now() WHERE user_id = $1');
    await nextNight();
    return (await client.consolidations.list()).items;
  }
  expect((await nextNight()).getUTCHours()).toBe(18);
  const [night] = await passNight();
  expect(await ended(night!)).toMatchObject({ trigger: 'nightly', status: 'completed' });
  expect(await remembered()).toEqual(TIDIED);
  expect(await passNight()).toHaveLength(1);
});

it('starts without a body, and names what is wrong with a request', async () => {
  await world.agent({ memory: true });
  const { key, client } = await world.person();
  const bare = await fetch(`${stack.url}/api/v1/memory/consolidations`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}` },
  });
  expect(bare.status).toBe(201);
  await expect(client.consolidations.updateSettings({ timeZone: 'Mars' })).rejects.toThrow(
    'timeZone: must be a time zone',
  );
  await expect(client.consolidations.restore('now')).rejects.toMatchObject({ status: 404 });
});
