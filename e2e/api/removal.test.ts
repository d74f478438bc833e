import { expect, it } from 'vitest';
import { READ_ONLY, statusesOf, unique, useWorld } from './world.ts';

const world = await useWorld();
const { model, client } = world;

it('stops the next call of a removed server, on record, and lets its name be used anew', async () => {
  const remove = () => client.removeConfigEntry('mcpServers', tools.server);
  const tools = await world.tools([{ name: 'look', hints: READ_ONLY, run: remove }], {
    token: 'old-token',
  });
  const { tag } = model.script(({ number }) =>
    number < 2 ? { calls: [{ name: tools.named('look') }] } : { text: 'Oh.' },
  );
  const turn = await world.settled(await world.ask(tag, { tools: [tools.grant] }));
  expect(statusesOf(turn, 'tool')).toEqual(['done', 'refused']);
  await expect(remove()).rejects.toMatchObject({ status: 404 });

  await client.applyConfig({ mcpServers: [{ name: tools.server, url: tools.url }] });
  const { items } = await client.audit.list({ subject: `mcpServers/${tools.server}` });
  expect(items.map(({ action }) => action)).toEqual([
    'config.created',
    'config.removed',
    'config.created',
  ]);
  await client.servers.inspect(tools.server);
  expect(tools.requests.at(-1).headers.authorization).toBeUndefined();
});

it("ends users' connections to a removed server", async () => {
  const settings = { auth: { kind: 'user-token' } };
  const { server, url } = await world.tools([], settings);
  await world.request('PUT', `/connections/${server}/token`, { token: 'my-token' });
  await client.removeConfigEntry('mcpServers', server);
  await client.applyConfig({ mcpServers: [{ name: server, url, ...settings }] });
  expect(await client.connections.check(server)).toMatchObject({ status: 'not_connected' });
});

it("keeps a removed agent's threads readable, and says why they cannot go on", async () => {
  const name = unique('agent');
  const asked = await world.ask(model.script(() => ({ text: 'Hello.' })).tag, { name });
  await world.settled(asked);
  await client.removeConfigEntry('agents', name);
  expect((await client.listMessages(asked.threadId)).items.at(-1).text).toBe('Hello.');
  await expect(world.say(asked.threadId, 'More')).rejects.toMatchObject({
    status: 409,
    code: 'unknown_agent',
  });
});

it('removes a role only once nobody has it', async () => {
  const name = unique('role');
  await client.applyConfig({ roles: [{ name }] });
  const { id } = await client.users.create({ name: 'Holder', role: name });
  await expect(client.removeConfigEntry('roles', name)).rejects.toMatchObject({ code: 'in_use' });
  await client.users.update(id, { role: 'viewer' });
  await client.removeConfigEntry('roles', name);
  expect((await client.getConfig()).roles).not.toContainEqual(expect.objectContaining({ name }));
  expect((await world.request('DELETE', '/config/things/any')).status).toBe(400);
});
