import { randomUUID } from 'node:crypto';
import { allPages } from '@capstan/client';
import { expect, it } from 'vitest';
import { READ_ONLY, statusesOf, unique, useWorld, type World } from './world.ts';

const world = await useWorld();
const { model, client: admin } = world;
const profile = await world.agent();

async function member(team: string, role = 'editor'): Promise<World> {
  const person = await world.person(role);
  await admin.users.update((await person.client.me()).id, { teams: [team] });
  return person;
}

function make({ client }: World, settings = {}) {
  return client.agents.create({
    name: unique('Scout '),
    instructions: 'Look.',
    profile,
    ...settings,
  });
}

async function idsSeenBy({ client }: World): Promise<string[]> {
  return (await allPages((page) => client.listAgents(page))).map(({ id }) => id);
}

async function problemOf(answer: Promise<Response>) {
  const { status, code, detail } = await (await answer).json();
  return { status, code, detail };
}

it('answers as the agent that a person made, and names it in the thread, the inbox and the trail', async () => {
  const person = await world.person();
  const name = 'Büro <b>helper</b>';
  const agent = await make(person, {
    name,
    instructions: 'You are the-scout.',
    tools: ['math__*'],
  });
  const calls = [
    { name: 'math__calculate', args: { expression: '1+1' } },
    { name: 'ask_person', args: { question: 'Go on?' } },
  ];
  const { tag, requests } = model.script(() => ({ calls }));
  const thread = await person.client.createThread(name);
  const { id: turnId } = await person.settled(await person.say(thread.id, tag));

  expect(thread).toMatchObject({ agent: name, agentId: agent.id });
  expect(requests[0].body.messages[0].content).toContain('You are the-scout.');
  expect(requests[0].tools).not.toContain('time__now');
  expect((await person.client.interrupts.list({ turnId })).items).toMatchObject([{ agent: name }]);
  for (const filter of [{ agent: name }, { agent: agent.id }, { search: 'büro <B>' }]) {
    const { items } = await admin.audit.list({ ...filter, turnId });
    expect(items[0]).toMatchObject({ agent: name, agentId: agent.id });
  }

  await person.client.cancelTurn(turnId);
  await person.client.agents.remove(agent.id);
  expect(await problemOf(person.admit(thread.id, 'Again'))).toMatchObject({
    status: 409,
    detail: expect.stringContaining(`${name} has been removed`),
  });
});

it('answers others about a private agent as about one that does not exist', async () => {
  const [maker, other] = await Promise.all([world.person(), world.person()]);
  const { id } = await make(maker);
  for (const stranger of [other, world]) {
    expect(await idsSeenBy(stranger)).not.toContain(id);
    await expect(stranger.client.createThread(id)).rejects.toThrow(`no agent named "${id}"`);
  }
  for (const [method, body] of [['GET'], ['PATCH', { name: 'Mine' }], ['DELETE', {}]] as const) {
    const ask = (target: string) =>
      problemOf(other.request(method, `/personal-agents/${target}`, body));
    expect(await ask(id)).toEqual({ ...(await ask(randomUUID())), status: 404 });
  }
  expect((await other.client.agents.listPersonal()).items).toEqual([]);
  await expect(other.client.agents.listPersonal({ all: true })).rejects.toMatchObject({
    status: 403,
  });
  await expect(admin.agents.update(id, { name: 'Mine' })).rejects.toThrow('only its maker');
  await expect(make(await world.person('viewer'))).rejects.toThrow('agents.create');
});

it('is shared only by an administrator, as they read it, and is then theirs to change', async () => {
  const team = unique('team');
  const [maker, mate, outsider] = await Promise.all([
    world.person(),
    member(team, 'viewer'),
    world.person(),
  ]);
  const { id, name, version } = await make(maker);
  await expect(maker.client.agents.share(id)).rejects.toMatchObject({ status: 403 });
  await maker.client.agents.update(id, { instructions: 'Changed after the reading.' });
  await expect(admin.agents.share(id, { version })).rejects.toMatchObject({ code: 'changed' });
  await admin.agents.share(id, { teams: [team], version: version + 1 });

  const seen = await Promise.all([maker, mate, outsider].map(idsSeenBy));
  expect(seen.map((ids) => ids.includes(id))).toEqual([true, true, false]);
  await expect(maker.client.agents.update(id, { tools: [] })).rejects.toThrow(
    'only an administrator',
  );
  await expect(maker.client.agents.remove(id)).rejects.toThrow('only an administrator');

  const thread = await mate.client.createThread(name);
  await admin.agents.unshare(id);
  await expect(mate.client.send(thread.id, 'Hi')).rejects.toThrow('no longer shared');
  const { items } = await admin.audit.list({ action: 'agent', subject: name });
  expect(items.map(({ action }) => action).toReversed()).toEqual([
    'agent.created',
    'agent.changed',
    'agent.shared',
    'agent.unshared',
  ]);
  expect(JSON.stringify(items)).not.toContain('the reading');
});

it('gives an agent only the tools of the person it works for, from the very next call', async () => {
  const team = unique('team');
  const [insider, outsider] = await Promise.all([member(team), world.person()]);
  const tools = await world.tools([{ name: 'pay', hints: READ_ONLY }]);
  const configured = await world.agent({ teams: [team], tools: [tools.grant] });
  await expect(make(outsider, { tools: [tools.grant] })).rejects.toMatchObject({
    status: 403,
    code: 'beyond_rights',
  });
  const { id } = await make(insider, { tools: [tools.grant] });
  await admin.agents.share(id);

  const call = { calls: [{ name: tools.named('pay'), args: {} }] };
  const borrowed = model.script(({ number }) => (number === 0 ? call : { text: 'No.' }));
  const theirs = await outsider.say((await outsider.client.createThread(id)).id, borrowed.tag);
  expect(statusesOf(await outsider.settled(theirs), 'tool')).toEqual(['refused']);
  expect(borrowed.requests[0].tools).not.toContain(tools.named('pay'));

  const own = model.script(async ({ number }) => {
    if (number === 1) await world.agent({ name: configured, teams: [team], tools: [] });
    return number < 2 ? call : { text: 'Done.' };
  });
  const asked = await insider.say((await insider.client.createThread(id)).id, own.tag);
  expect(statusesOf(await insider.settled(asked), 'tool')).toEqual(['done', 'refused']);
  await admin.agents.remove(id);
});

it('holds a personal agent to a cap that names it, which blocks nothing once the agent is gone', async () => {
  const person = await world.person();
  const { id, name } = await make(person);
  const cap = { name: unique('cap'), agent: id, tokens: 1 };
  await admin.applyConfig({ spendCaps: [cap] });
  const { tag, requests } = model.script(() => ({ text: 'Spent.' }));
  await person.settled(await person.say((await person.client.createThread(id)).id, tag));
  expect(requests).toEqual([]);
  expect((await person.client.spending.allowances()).items).toContainEqual(
    expect.objectContaining({ cap: cap.name, agent: name }),
  );

  await person.client.agents.remove(id);
  await admin.applyConfig({ spendCaps: [{ ...cap, tokens: 2 }] });
  expect(await allPages((page) => admin.spending.caps(page))).toContainEqual(
    expect.objectContaining({ agentName: name }),
  );
  await admin.removeConfigEntry('spendCaps', cap.name);
  await expect(admin.applyConfig({ spendCaps: [cap] })).rejects.toThrow('unknown agent');
});

it('asks for an id among namesakes, but never for the name of a configured agent', async () => {
  const [ann, bob] = await Promise.all([world.person(), world.person()]);
  const [name, shadow] = [unique('Twin '), await make(ann, { name: profile })];
  const twins = [await make(ann, { name }), await make(bob, { name })];
  await expect(make(ann, { name })).rejects.toMatchObject({ status: 409, code: 'name_taken' });
  await admin.agents.share(twins[1].id);

  await expect(ann.client.createThread(name)).rejects.toThrow(
    new RegExp(twins.map(({ id }) => id).join('.*')),
  );
  expect((await ann.client.createThread(twins[1].id)).agentId).toBe(twins[1].id);
  expect((await ann.client.createThread(shadow.name)).agentId).toBe(profile);
  await admin.agents.remove(twins[1].id);
});

it.each([
  [{ name: ' ' }, 'name: must not be empty'],
  [{ name: 'a\0b' }, 'name: must not hold control characters'],
  [{ name: '\u200B \u3164' }, 'name: must have a character that can be seen'],
  [{ name: 'id:Assistant' }, 'name: must not look like an id'],
  [{ budget: { usd: -1 } }, 'budget.usd'],
  [{ handsTo: ['Assistant'] }, 'handsTo'],
  [{ shared: true }, 'shared'],
  [{ url: 'http://127.0.0.1:9/' }, 'url'],
])('refuses to make an agent with %j', async (settings, cause) => {
  await expect(make(world, settings)).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(cause),
  });
});

it('refuses a grant to oneself, to nobody or of a remote agent, by either way in', async () => {
  const [asker, remote] = [await world.agent(), unique('remote')];
  const entries = {
    [asker]: { name: asker, instructions: '' },
    [remote]: { name: remote, instructions: '', url: 'http://127.0.0.1:9/' },
  };
  await admin.applyConfig({ agents: [entries[remote]] });
  for (const [holder, addressee, cause] of [
    [asker, asker, 'to itself'],
    [asker, 'nobody', 'no agent has that id'],
    [remote, asker, 'is remote'],
  ]) {
    const refusal = { status: 400, message: expect.stringContaining(cause) };
    await expect(admin.agents.grant(holder, addressee)).rejects.toMatchObject(refusal);
    const agents = [{ ...entries[holder], handsTo: [addressee] }];
    await expect(admin.applyConfig({ agents })).rejects.toMatchObject(refusal);
  }
  await expect(admin.agents.grant('nobody', asker)).rejects.toMatchObject({ status: 404 });
  await admin.removeConfigEntry('agents', remote);
});

it('keeps every grant that is given at once, and removes one whose addressee is gone', async () => {
  const person = await world.person();
  const [gone, hidden, personal] = [
    await world.agent(),
    await world.agent({ teams: ['secret'] }),
    await make(person),
  ];
  const asker = await world.agent({ handsTo: [personal.id] });
  const stored = async () => (await admin.getConfig()).agents.find(({ name }) => name === asker);
  await Promise.all(
    [asker, personal.id].flatMap((holder) =>
      [gone, hidden, hidden].map((id) => admin.agents.grant(holder, id)),
    ),
  );
  expect((await stored()).handsTo.toSorted()).toEqual([personal.id, gone, hidden].toSorted());
  expect((await admin.agents.get(personal.id)).handsTo.toSorted()).toEqual(
    [gone, hidden].toSorted(),
  );
  expect((await person.client.agents.get(personal.id)).handsTo).toEqual([gone]);

  await admin.removeConfigEntry('agents', gone);
  await admin.applyConfig({ agents: [{ ...(await stored()), handsTo: [gone] }] });
  for (const holder of [asker, asker, personal.id, 'nobody'])
    await admin.agents.revoke(holder, gone);
  expect((await stored()).handsTo).toEqual([]);
  expect((await admin.agents.get(personal.id)).handsTo).toEqual([hidden]);
});

it('gives someone who is no administrator one refusal, whatever they name', async () => {
  const person = await world.person();
  const { id } = await make(person);
  const paths = [`${id}/hands-to/Assistant`, `${id}/hands-to/${id}`, 'nobody/hands-to/nothing'];
  const refusals = await Promise.all(
    ['PUT', 'DELETE'].flatMap((method) =>
      paths.map((path) => problemOf(person.request(method, `/agents/${path}`, {}))),
    ),
  );
  expect(refusals).toEqual(refusals.map(() => ({ ...refusals[0], status: 403 })));
});

it("lets a person's agent hand work to another of theirs, once an administrator has granted that", async () => {
  const person = await world.person();
  const [asker, expert] = [
    await make(person),
    await make(person, { description: 'Knows tides.', instructions: 'You are the-expert.' }),
  ];
  await admin.agents.grant(asker.id, expert.id);
  const { tag, requests } = model.script(({ number, body }) => {
    if (body.messages[0].content.includes('You are the-expert.')) return { text: 'High-at-noon.' };
    const args = {
      agent: expert.name,
      task: `When? ${tag}`,
      constraints: 'None.',
      expecting: 'A time.',
    };
    return number === 0 ? { calls: [{ name: 'message_agent', args }] } : { text: 'Noted.' };
  });
  await person.say((await person.client.createThread(asker.id)).id, tag);
  await expect
    .poll(() => requests.some(({ body }) => JSON.stringify(body).includes('High-at-noon.')), {
      timeout: 30_000,
    })
    .toBe(true);
  expect(JSON.stringify(requests[0].body.tools)).toContain('Knows tides.');
  expect((await person.client.listThreads()).items).toContainEqual(
    expect.objectContaining({ kind: 'direct', agent: expert.name, agentId: expert.id }),
  );
});
