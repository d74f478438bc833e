import { stageSchema } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { PROVIDER_KEY, unique, useWorld } from './world.ts';

const world = await useWorld();
const { model, client } = world;

async function keySentBy(agent: string) {
  const { tag, requests } = model.script(() => ({ text: 'Hello.' }));
  await world.settled(await world.say((await client.createThread(agent)).id, tag));
  return requests[0]?.headers.authorization;
}

it('stores every key of the document, and gives it back without secrets', async () => {
  const name = unique('whole');
  const stages = Object.fromEntries(
    stageSchema.options.map((stage) => [stage, { model: `${name}/a/b` }]),
  );
  const budget = { usd: 3, seconds: 900, onExhausted: 'ask' } as const;
  const agent = {
    name,
    instructions: 'Zero \0 \ud800',
    mode: 'plan' as const,
    handsTo: ['Assistant'],
    memory: true,
    budget,
  };
  const server = { name, url: 'http://127.0.0.1:9/mcp' };
  const stored = await client.applyConfig({
    providers: [{ name, kind: 'anthropic', apiKey: 'a-secret-key' }],
    profiles: [{ name, model: `${name}/a`, stages }],
    mcpServers: [{ ...server, token: 'a-secret-token' }],
    agents: [agent],
  });
  expect(stored.agents.at(-1)).toMatchObject(agent);
  expect(stored.profiles.at(-1)?.stages).toEqual(stages);
  expect(stored.mcpServers.at(-1)).toMatchObject({ ...server, requireConfirmation: true });
  expect(JSON.stringify(stored)).not.toMatch(/a-secret|sealed/);
});

it('applies all of a document or none of it', async () => {
  const before = await client.getConfig();
  const agents = [
    { name: unique('fine'), instructions: '' },
    { name: unique('broken'), instructions: '', profile: 'no-such-profile' },
  ];
  await expect(client.applyConfig({ agents })).rejects.toThrow(/no-such-profile/);
  expect(await client.getConfig()).toEqual(before);
});

it('loses no entry when many documents arrive at once', async () => {
  const names = Array.from({ length: 12 }, () => unique('racer'));
  await Promise.all(
    names.map((name) => client.applyConfig({ agents: [{ name, instructions: '' }] })),
  );
  expect((await client.getConfig()).agents.map((agent) => agent.name)).toEqual(
    expect.arrayContaining(names),
  );
});

it('keeps a key that is left out, but never sends it to a new address', async () => {
  const name = await world.agent();
  await client.applyConfig({ providers: [{ name, baseUrl: model.url }] });
  expect(await keySentBy(name)).toBe(`Bearer ${PROVIDER_KEY}`);
  await client.applyConfig({ providers: [{ name, baseUrl: `${model.url}/` }] });
  expect(await keySentBy(name)).toBeUndefined();
});

it("refuses to hand one of Capstan's own settings to a provider", async () => {
  const providers = [
    { name: unique('thief'), baseUrl: model.url, apiKey: { env: 'CAPSTAN_SECRET_KEY' } },
  ];
  await expect(client.applyConfig({ providers })).rejects.toThrow(
    /providers\.0\.apiKey.*own settings/,
  );
});

it('refuses a message whose key is not in the environment, and names the variable', async () => {
  const name = await world.agent();
  await client.applyConfig({
    providers: [{ name, baseUrl: model.url, apiKey: { env: 'NO_SUCH_KEY' } }],
  });
  const { id } = await client.createThread(name);
  await expect(client.send(id, 'Hello')).rejects.toThrow('NO_SUCH_KEY is not set');
});

it("tests a connection, and shows the provider's true reply", async () => {
  expect(
    await client.testConnection({ baseUrl: model.url, apiKey: 'key', model: 'scripted' }),
  ).toEqual({
    ok: true,
    models: ['scripted'],
    reply: 'No script was written for this message.',
    profiles: [{ model: 'scripted', reasoningLevels: [] }],
  });
  expect(
    await client.testConnection({ baseUrl: `${model.url}/wrong`, model: 'scripted' }),
  ).toMatchObject({
    ok: false,
    error: expect.stringContaining('No such route'),
  });
});
