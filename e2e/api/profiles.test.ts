import { randomUUID } from 'node:crypto';
import { allPages, type ConfigInput } from '@capstan/client';
import { gate, startModel } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { PROVIDER_KEY, READ_ONLY, unique, useWorld } from './world.ts';

const world = await useWorld();
const { model, client } = world;

type ProfileInput = NonNullable<ConfigInput['profiles']>[number];

/** A profile of the agent's provider, whose model is named `id`. */
async function profileOf(agent: string, id: string, settings: Partial<ProfileInput> = {}) {
  const profile = { name: unique('profile'), model: `${agent}/${id}`, ...settings };
  await client.applyConfig({ profiles: [profile] });
  return profile;
}

async function send(threadId: string, body: object, key: string = randomUUID()) {
  const headers = { 'idempotency-key': key };
  const response = await world.request('POST', `/threads/${threadId}/turns`, body, headers);
  return { status: response.status, ...((await response.json()) as { turnId: string }) };
}

it('lets a person pick profile and level, and keeps the thread to that profile', async () => {
  const agent = await world.agent();
  const { name } = await profileOf(agent, 'picked', { reasoningLevels: ['low', 'high'] });
  const viewer = (await world.person('viewer')).client;
  expect(await allPages((page) => viewer.profiles.list(page))).toContainEqual(
    expect.objectContaining({ name, version: 1, reasoningLevels: ['low', 'high'] }),
  );
  await expect(viewer.profiles.versions(name)).rejects.toMatchObject({ status: 403 });

  const { id: threadId } = await client.createThread(agent);
  const { tag: message, requests } = model.script(() => ({ text: 'Yes.' }));
  for (const choice of [{ profile: name, reasoning: 'low' }, { reasoning: 'high' }]) {
    await world.settled({ threadId, ...(await send(threadId, { message, ...choice })) });
  }
  expect(requests.map(({ body }) => body)).toMatchObject([
    { model: 'picked' },
    { model: 'picked' },
  ]);
  expect(await client.getThread(threadId)).toMatchObject({ profile: name, reasoning: 'high' });
  expect(await send(threadId, { message, profile: agent })).toMatchObject({
    status: 409,
    code: 'profile_fixed',
  });
  expect(await send(threadId, { message, reasoning: 'medium' })).toMatchObject({
    status: 400,
    code: 'level_not_offered',
  });
});

it("does not take a profile's own level for one that a person picked", async () => {
  const agent = await world.agent();
  const { name: profile } = await profileOf(agent, 'own', { reasoning: 'low' });
  const { id: threadId } = await client.createThread(agent);
  await world.settled({ threadId, ...(await send(threadId, { message: 'Hi', profile })) });
  expect(await client.getThread(threadId)).toMatchObject({ profile, reasoning: null });
});

it('offers no profile whose key is not set, and tells administrators why', async () => {
  const name = await world.agent();
  const apiKey = { env: 'KEY_THAT_IS_NOT_SET' };
  await client.applyConfig({ providers: [{ name, baseUrl: model.url, apiKey }] });
  expect(await allPages((page) => client.profiles.list(page))).not.toContainEqual(
    expect.objectContaining({ name }),
  );
  expect(await allPages((page) => client.profiles.models(page))).toContainEqual(
    expect.objectContaining({ provider: name, problem: expect.stringContaining(apiKey.env) }),
  );
});

it('finishes a turn on its snapshot, and refuses the next once the profile is gone', async () => {
  const held = gate();
  const tools = await world.tools([{ name: 'look', annotations: READ_ONLY, run: () => 'Seen.' }]);
  const agent = await world.agent({ tools: [tools.grant] });
  const profile = await profileOf(agent, 'before');
  const { tag: message, requests } = model.script(({ number }) =>
    number
      ? { text: 'Done.' }
      : { text: [held, 'Looking.'], calls: [{ name: tools.named('look') }] },
  );
  const { id: threadId } = await client.createThread(agent);
  const first = await send(threadId, { message, profile: profile.name }, 'first');

  await client.applyConfig({ profiles: [{ ...profile, model: `${agent}/after`, disabled: true }] });
  held.open();
  expect((await world.settled({ threadId, ...first })).status).toBe('completed');
  expect(requests.map(({ body }) => body)).toMatchObject([
    { model: 'before' },
    { model: 'before' },
  ]);
  expect(await send(threadId, { message }, 'second')).toMatchObject({ code: 'profile_disabled' });

  await client.removeConfigEntry('profiles', profile.name);
  expect(await send(threadId, { message }, 'second')).toMatchObject({ code: 'profile_deleted' });
  expect(await send(threadId, { message }, 'first')).toMatchObject({ outcome: 'existing' });
  expect((await client.profiles.versions(profile.name)).items).toMatchObject([
    { version: 2, settings: { model: `${agent}/after` } },
    { version: 1, settings: { model: `${agent}/before` } },
  ]);

  await client.applyConfig({ profiles: [profile] });
  const second = await send(threadId, { message }, 'second');
  expect((await world.settled({ threadId, ...second })).text).toBe('Done.');
});

it('refuses a message for a model that its provider no longer lists', async () => {
  const name = await world.agent();
  await client.applyConfig({ providers: [{ name, baseUrl: model.url, models: [{ id: 'new' }] }] });
  expect(await send((await client.createThread(name)).id, { message: 'Hi' })).toMatchObject({
    status: 409,
    detail: expect.stringContaining(`"${name}/scripted" has been removed`),
  });
  await expect(client.removeConfigEntry('providers', name)).rejects.toMatchObject({
    code: 'in_use',
  });
});

it('has exactly one default while claims and deletions race', async () => {
  const agent = await world.agent();
  const defaults = async () => (await client.getConfig()).profiles.filter((one) => one.default);
  const [original] = await defaults();
  const racers = await Promise.all(['a', 'b', 'c', 'd'].map((id) => profileOf(agent, id)));
  await Promise.allSettled(
    racers.flatMap((profile) => [
      client.applyConfig({ profiles: [{ ...profile, default: true }] }),
      client.removeConfigEntry('profiles', profile.name),
    ]),
  );

  const [winner, ...others] = await defaults();
  expect(others).toEqual([]);
  expect(racers.map(({ name }) => name)).toContain(winner!.name);
  await expect(client.removeConfigEntry('profiles', winner!.name)).rejects.toThrow('the default');
  await expect(client.applyConfig({ profiles: [{ ...winner!, disabled: true }] })).rejects.toThrow(
    'cannot be disabled',
  );
  await client.applyConfig({ profiles: [original!] });
});

it.each([
  [{ type: 'thing' }, 'thing'],
  [{ $ref: '#/nowhere' }, 'nowhere'],
  [{ description: 'x'.repeat(300_000) }, 'longer than'],
])(
  'refuses an answer schema that cannot be used, and names the cause (%#)',
  async (answerSchema, cause) => {
    expect(await send(await world.thread(), { message: 'Hi', answerSchema })).toMatchObject({
      status: 400,
      detail: expect.stringMatching(`^answerSchema.*${cause}`),
    });
  },
);

it('tests a provider with its stored key, but only at its stored address', async ({
  onTestFinished,
}) => {
  const provider = await world.agent();
  const other = await startModel();
  onTestFinished(() => other.close());
  await client.testConnection({ provider, baseUrl: model.url });
  await client.testConnection({ provider, baseUrl: other.url });
  expect(model.listings).toMatchObject([{ authorization: `Bearer ${PROVIDER_KEY}` }]);
  expect(other.listings.map(({ authorization }) => authorization)).toEqual([undefined]);
});
