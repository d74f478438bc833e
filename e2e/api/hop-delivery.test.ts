import { gate, sql, until, type ScriptedReply } from '@capstan/testkit';
import { describe, expect, it } from 'vitest';
import {
  ASKS_FIRST,
  EXPERT,
  HandedOff,
  promptOf,
  QUESTION,
  turnOf,
  type Plot,
} from './handed-off.ts';
import { READ_ONLY, unique, useWorld } from './world.ts';

const world = await useWorld();
const { model, stack } = world;

const HANGS = (): ScriptedReply => ({ text: 'Wait', ending: 'hang' });
const ASKS_ONCE: Plot['answer'] = (_task, { number, toolResults, body }) => {
  const hasAsked = JSON.stringify(body.messages).includes('Which year?');
  return hasAsked ? { text: toolResults[0] ?? `Answer ${number}.` } : QUESTION;
};

it('gives the addressee what was said and the envelope, and brings its answer back', async () => {
  const person = await world.person();
  const own = await world.tools([{ name: 'look', hints: READ_ONLY, run: () => 'tool-traffic' }]);
  const theirs = await world.tools([{ name: 'count' }]);
  const handoff = await HandedOff.prepare(person, {
    tasks: ['Count <b>'],
    asker: { tools: [own.grant] },
    expert: { tools: [theirs.grant] },
  });
  const { asker, expert } = handoff.agents;
  const earlier = model.script(({ number }) =>
    number
      ? { reasoning: 'private-thought', text: 'It is Oslo.' }
      : { calls: [{ name: own.named('look') }] },
  );
  await person.settled(await person.say(handoff.threadId, `Which office? ${earlier.tag}`));
  const asked = await handoff.ask();
  const followUp = await handoff.followUp();

  expect(handoff.delivered.map(({ tools }) => tools)).toEqual([
    [theirs.named('count'), 'ask_person'],
  ]);
  const prompt = promptOf(handoff.delivered[0]!);
  expect(prompt).toMatch(/Which office\?.*It is Oslo\..*Find out\..*<task>\nCount <b>/s);
  expect(prompt).toMatch(/<constraints>\nBe brief\.\n.*<expecting>\nOne line\.\n/s);
  expect(prompt).not.toMatch(/tool-traffic|private-thought|look/);
  expect(followUp).toMatchObject({
    status: 'completed',
    text: expect.stringContaining('Done: Count <b>.'),
  });

  const [hop] = await handoff.reach('answered');
  expect((await person.client.listThreads()).items).toMatchObject([
    { id: handoff.threadId, unread: true },
    { id: hop!.threadId, agent: expert, kind: 'direct', unread: true },
  ]);
  expect((await person.client.listMessages(hop!.threadId!)).items).toMatchObject([
    { text: expect.stringContaining(`${asker} asked: Count`), origin: { kind: 'hop', depth: 1 } },
    { text: 'Done: Count <b>.' },
  ]);
  expect((await person.client.listMessages(handoff.threadId)).items.at(-2)).toMatchObject({
    text: `Word came back from ${expert}.`,
    origin: { kind: 'follow_up', askingTurnId: asked.turnId, hops: [{ status: 'answered' }] },
  });
  const { items: trail } = await stack.admin.audit.list({ turnId: asked.turnId, subject: expert });
  expect(trail.map(({ action }) => action)).toEqual(['handoff.answered', 'handoff.delivered']);
  await expect(world.client.listHandoffs(handoff.threadId)).rejects.toMatchObject({ status: 404 });
});

it('passes on what a follow-up said, but not the answers and instructions that it was given', async () => {
  const [handoff] = await HandedOff.begin(world, { report: { text: 'They have counted.' } });
  await handoff.followUp();
  const { turnId } = await handoff.ask();
  await handoff.reach('answered', 'answered');

  const prompt = promptOf(handoff.delivered[1]!);
  expect(prompt).toMatch(/Word came back from .*They have counted\./);
  expect(prompt).not.toMatch(/Done: Count|cannot hand off/);
  expect((await world.client.listHandoffs(handoff.threadId, { turnId })).items).toMatchObject([
    { askingTurnId: turnId },
  ]);
});

it("works for a service's key, though nobody can be asked", async () => {
  const service = await world.person('editor', 'service');
  const [handoff, { threadId, turnId }] = await HandedOff.begin(service);
  await service.settled({ threadId, turnId });
  expect((await service.client.hearBack(threadId, turnId))?.text).toContain('Done: Count.');
  expect(handoff.delivered.map(({ tools }) => tools)).toEqual([[]]);
});

it('makes one direct thread for hops that race, and runs them one after another', async () => {
  const person = await world.person();
  const expert = await world.agent({ instructions: EXPERT });
  const racers = await Promise.all(
    ['A', 'B', 'C'].map((task) => HandedOff.prepare(person, { expert, tasks: [task] })),
  );
  await Promise.all(racers.map((racer) => racer.ask()));
  const reports = await Promise.all(racers.map((racer) => racer.followUp()));

  expect(reports.map(({ text }) => text.match(/Done: \w/g))).toEqual([
    ['Done: A'],
    ['Done: B'],
    ['Done: C'],
  ]);
  const direct = (await person.client.listThreads()).items.filter(({ agent }) => agent === expert);
  expect(direct).toHaveLength(1);
  expect((await person.client.listMessages(direct[0]!.id)).items).toHaveLength(6);
});

it('lets the addressee ask the person, and keeps the next hop behind that pause', async () => {
  const [handoff] = await HandedOff.begin(world, { tasks: ['A', 'B'], answer: ASKS_ONCE });
  const [first] = await handoff.reach('waiting', 'queued');
  // A handoff that was made later has gone all its way, so the queued hop has had its chances.
  await (await HandedOff.begin(world))[0].followUp();
  await handoff.reach('waiting', 'queued');

  await handoff.reply(first!.turnId, 'In 1999');
  expect((await handoff.followUp()).text).toMatch(/In 1999.*Answer \d/s);
});

it('does not deliver a hop whose grant was revoked while the one before it ran', async () => {
  const held = gate();
  const [handoff] = await HandedOff.begin(world, {
    tasks: ['A', 'B'],
    answer: () => ({ text: ['First', held, '.'] }),
  });
  await handoff.reach('running', 'queued');
  await stack.admin.agents.revoke(handoff.agents.asker, handoff.agents.expert);
  held.open();

  expect((await handoff.followUp()).text).toMatch(
    /First\..*grant to ask this agent was withdrawn/s,
  );
  expect(handoff.delivered).toHaveLength(1);
});

it('delivers by the teams that the person has by then', async () => {
  const [person, team, held] = [await world.person(), unique('team'), gate()];
  const { id } = await person.client.me();
  await stack.admin.users.update(id, { teams: [team] });
  const [handoff] = await HandedOff.begin(person, {
    tasks: ['A', 'B'],
    expert: { teams: [team] },
    answer: () => ({ text: ['First', held, '.'] }),
  });
  await handoff.reach('running', 'queued');
  await stack.admin.users.update(id, { teams: [] });
  held.open();

  const [, second] = await handoff.reach('answered', 'failed');
  expect(second).toMatchObject({
    reason: 'The agent is no longer available to you.',
    turnId: null,
  });
});

it("gives a viewer's hop no tool that a viewer may not use, and no leave to skip approvals", async () => {
  const looking = await world.tools([{ name: 'look', hints: READ_ONLY }]);
  const tools = await world.tools([{ name: 'send' }], { requireConfirmation: true });
  const plot: Plot = {
    expert: { tools: [looking.grant, tools.grant] },
    answer: (_task, { toolResults }) =>
      toolResults.length > 0 ? { text: 'Done.' } : { calls: [{ name: tools.named('send') }] },
  };
  const [viewed] = await HandedOff.begin(await world.person('viewer'), plot);
  await viewed.followUp();
  expect(viewed.delivered[0]!.tools).toEqual([looking.named('look'), 'ask_person']);

  const skipping = await HandedOff.prepare(world, plot);
  const { turnId } = await world.client.send(skipping.threadId, skipping.script.tag, {
    skipApprovals: true,
  });
  await skipping.reach('waiting');
  expect(tools.calls).toEqual([]);
  await world.client.cancelTurn(turnId);
});

it("follows the agent's profile in the direct thread, which nobody could replace", async () => {
  const [handoff] = await HandedOff.begin(world);
  await handoff.followUp();
  const { expert } = handoff.agents;
  await stack.admin.applyConfig({
    profiles: [{ name: `${expert}-new`, model: `${expert}/scripted` }],
    agents: [{ name: expert, instructions: EXPERT, profile: `${expert}-new` }],
  });
  await stack.admin.removeConfigEntry('profiles', expert);
  await handoff.ask();
  await handoff.reach('answered', 'answered');
  expect(JSON.stringify(handoff.delivered[1]!.body).match(/<conversation>/g)).toHaveLength(1);
});

describe('the follow-up', () => {
  it("names a hop that failed for good, without the error's own text", async () => {
    const refusal = { status: 400, body: { error: { message: 'stack-trace at db.internal' } } };
    const [handoff] = await HandedOff.begin(world, {
      tasks: ['Fail', 'Count'],
      answer: (task) => (task === 'Fail' ? refusal : { text: 'Seven.' }),
    });
    const { text } = await handoff.followUp();
    expect(text).toMatch(
      new RegExp(`${handoff.agents.expert}.*Fail.*no answer.*model failed.*Seven`, 's'),
    );
    expect(text + JSON.stringify(await handoff.reach('failed', 'answered'))).not.toContain(
      'stack-trace',
    );
  });

  it('waits behind a later turn that is paused, and then comes once', async () => {
    const held = gate();
    const [handoff, asked] = await HandedOff.begin(world, {
      answer: () => ({ text: [held, 'Seven.'] }),
    });
    await world.settled(asked);
    const { tag } = model.script(({ number }) => (number ? { text: 'Thanks.' } : QUESTION));
    const later = await world.say(handoff.threadId, tag);
    await until(
      'a pause',
      async () => (await world.client.getTurn(later.turnId)).status === 'paused',
    );
    held.open();
    expect(await handoff.reach('answered')).toMatchObject([{ followUp: { status: 'pending' } }]);

    await handoff.reply(later.turnId, '1999');
    expect((await handoff.followUp()).text).toContain('Seven.');
    const { items } = await world.client.listMessages(handoff.threadId);
    expect(items.filter(({ role }) => role === 'assistant')).toMatchObject([
      { text: 'I have asked.' },
      { text: 'Thanks.', status: 'completed' },
      { status: 'completed' },
    ]);
  });

  it('is written without a model once the money is gone, and asks for no more', async () => {
    const held = gate();
    const [handoff, asked] = await HandedOff.begin(world, {
      asker: { budget: { usd: 0.1, onExhausted: 'ask' } },
      answer: () => ({ text: [held, 'Seven.'], usage: { input: 100_000, output: 10 } }),
    });
    await world.settled(asked);
    held.open();
    const followUp = await handoff.followUp();
    expect(followUp).toMatchObject({ status: 'partial', spend: { usd: 0 } });
    expect(followUp.text).toMatch(
      new RegExp(`^${handoff.agents.expert} answered .*> Seven\\.`, 's'),
    );
    expect(handoff.script.requests).toHaveLength(3);
  });

  it('still brings the answers when its own model fails', async () => {
    const [handoff] = await HandedOff.begin(world, { report: { status: 401, body: 'No.' } });
    expect((await handoff.followUp()).text).toContain('> Done: Count.');
  });

  it('still brings them when the asking agent has been removed', async () => {
    const held = gate();
    const [handoff, asked] = await HandedOff.begin(world, {
      answer: () => ({ text: [held, 'Seven.'] }),
    });
    await Promise.all([world.settled(asked), held.reached]);
    await stack.admin.removeConfigEntry('agents', handoff.agents.asker);
    held.open();
    const { text, calls, transcript } = await handoff.followUp();
    expect(text).toContain('> Seven.');
    expect(calls).toEqual([]);
    expect(transcript.parts.at(-1)).toMatchObject({ code: 'agent_unavailable' });
  });

  it('calls no model for a person whose role no longer lets them chat', async () => {
    const [role, held] = [unique('role'), gate()];
    const allow = (permissions: 'chat'[]) =>
      stack.admin.applyConfig({ roles: [{ name: role, permissions }] });
    await allow(['chat']);
    const person = await world.person(role);
    const [handoff, asked] = await HandedOff.begin(person, {
      answer: () => ({ text: [held, 'Seven.'] }),
    });
    await Promise.all([person.settled(asked), held.reached]);
    await allow([]);
    held.open();
    // The person cannot look for now.
    const ended = `SELECT FROM follow_ups f JOIN jobs j ON j.id = f.turn_id
                   WHERE f.asking_job_id = $1 AND j.ended_at IS NOT NULL`;
    await until(
      'the follow-up',
      async () => (await sql(stack.databaseUrl, ended, [asked.turnId])).length > 0,
    );
    await allow(['chat']);
    expect(await handoff.followUp()).toMatchObject({ status: 'cancelled', calls: [] });
  });

  it('gives the value that the asking turn was asked for, which the client waits for', async () => {
    const plot: Plot = {
      meanwhile: () => ({ text: '{"count":0}' }),
      report: { text: '{"count":7}' },
    };
    const schema = { type: 'object', properties: { count: { type: 'integer' } } };
    const { threadId, script } = await HandedOff.prepare(world, plot);
    expect(await world.client.askFor(threadId, script.tag, schema)).toEqual({ count: 7 });
  });

  it('is heard of by a program, after the question that held it up', async () => {
    const { client } = world;
    const [handoff, { threadId, turnId }] = await HandedOff.begin(world, { answer: ASKS_FIRST });
    await world.settled({ threadId, turnId });
    const paused = await client.hearBack(threadId, turnId);
    expect(paused?.status).toBe('paused');
    await handoff.reply(paused?.turnId, 'In 1999');
    const followUp = await client.hearBack(threadId, turnId);
    expect(followUp?.text).toContain('In 1999');
    expect(await client.hearBack(threadId, followUp!.turnId)).toBeUndefined();
  });

  it('makes no plan, even for an agent that always plans', async () => {
    const held = gate();
    const [handoff, asked] = await HandedOff.begin(world, {
      answer: () => ({ text: [held, 'Seven.'] }),
    });
    await Promise.all([world.settled(asked), held.reached]);
    await world.agent({ name: handoff.agents.asker, mode: 'plan' });
    held.open();
    const { status, transcript } = await handoff.followUp();
    expect([status, transcript.plan]).toEqual(['completed', undefined]);
  });

  it('cuts an answer to what a small window takes', async () => {
    const long = `Start ${'数'.repeat(60_000)} end.`;
    const handoff = await HandedOff.prepare(world, { answer: () => ({ text: long }) });
    const models = [{ id: 'scripted', contextWindow: 6000, maxOutputTokens: 1000 }];
    await stack.admin.applyConfig({
      providers: [{ name: handoff.agents.asker, baseUrl: model.url, models }],
    });
    await handoff.ask();
    expect(await handoff.followUp()).toMatchObject({
      status: 'completed',
      text: expect.stringMatching(/Start 数+\n\[… \d+ characters cut …\]\n数+ end\./),
    });
  });
});

describe('stopping', () => {
  it.each([
    { when: 'while it runs', meanwhile: HANGS },
    { when: 'after it has ended', meanwhile: undefined },
  ])('the asking turn $when stops its hops, and no follow-up comes', async ({ meanwhile }) => {
    const [handoff, asked] = await HandedOff.begin(world, {
      tasks: ['A', 'B'],
      answer: HANGS,
      meanwhile,
    });
    const [first] = await handoff.reach('running', 'queued');
    await world.hear(turnOf(first!), 'Wait');
    if (!meanwhile) await world.settled(asked);
    await world.client.cancelTurn(asked.turnId);

    expect(await handoff.hops()).toMatchObject([
      { status: 'stopped', followUp: { status: 'none' } },
      { status: 'stopped', turnId: null },
    ]);
    expect((await world.settled(turnOf(first!))).status).toBe('cancelled');
    await handoff.delivered[0]!.closed;
  });

  it('a hop in its own thread is reported where the person asked', async () => {
    const [handoff] = await HandedOff.begin(world, { answer: HANGS });
    const [hop] = await handoff.reach('running');
    await world.client.cancelTurn(hop!.turnId!);
    expect((await handoff.followUp()).text).toContain('It was stopped before the agent answered.');
  });

  it('by deleting the asking thread reaches a hop that waits for the person', async () => {
    const [handoff, asked] = await HandedOff.begin(world, { answer: ASKS_ONCE });
    const [hop] = await handoff.reach('waiting');
    await world.settled(asked);
    await world.client.deleteThread(handoff.threadId);
    expect((await world.settled(turnOf(hop!))).status).toBe('cancelled');
  });

  it('by deleting the direct thread loses that hop, and the next gets a new thread', async () => {
    const [handoff] = await HandedOff.begin(world, {
      tasks: ['A', 'B'],
      answer: (task) => (task === 'A' ? HANGS() : { text: 'Seven.' }),
    });
    const [first] = await handoff.reach('running', 'queued');
    await world.client.deleteThread(first!.threadId!);
    const [, second] = await handoff.reach('stopped', 'answered');
    expect(second!.threadId).not.toBe(first!.threadId);
  });
});
