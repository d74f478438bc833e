import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql, startMcpServer, startStack, STDIO_SERVER, TINY_PNG } from '@capstan/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { READ_ONLY, statusesOf, unique, useWorld, World } from './world.ts';

const world = await useWorld();
const { model, client } = world;

const calling = (name: string) =>
  model.script(({ toolResults }) =>
    toolResults.length ? { text: 'Done.' } : { calls: [{ name }] },
  );

it('tests an entry without saving it, and keeps a stored token to its address', async () => {
  const tools = [
    { name: 'find', hints: READ_ONLY },
    { name: 'files.drop' },
    { name: 'odd', inputSchema: 1 },
  ];
  const [server, elsewhere] = await Promise.all([
    startMcpServer(tools, { token: 'sk-of-the-crm' }),
    startMcpServer([]),
  ]);
  onTestFinished(server.close);
  onTestFinished(elsewhere.close);
  const entry = { name: unique('crm'), url: server.url, alwaysConfirm: ['files.*'] };

  expect(await client.servers.test(entry)).toMatchObject({
    ok: false,
    problems: [expect.stringContaining('401')],
  });
  const report = await client.servers.test({ ...entry, token: 'sk-of-the-crm' });
  expect(report).toMatchObject({
    ok: true,
    revision: '2025-11-25',
    tools: [
      { ownName: 'files.drop', confirmation: 'always' },
      { ownName: 'find', confirmation: 'none', readOnly: true },
    ],
    problems: [expect.stringContaining('"odd"')],
  });
  await expect(client.servers.inspect(entry.name)).rejects.toMatchObject({ status: 404 });

  await client.applyConfig({ mcpServers: [{ ...entry, token: 'sk-of-the-crm' }] });
  expect(await client.servers.inspect(entry.name)).toEqual(report);
  expect(await client.servers.test(entry)).toEqual(report);
  await client.servers.test({ ...entry, url: elsewhere.url });
  expect(elsewhere.requests.filter(({ headers }) => headers.authorization)).toEqual([]);

  const trail = `SELECT 1 FROM audit_entries WHERE action = 'server.tested' AND subject = $1`;
  expect(await sql(world.stack.databaseUrl, trail, [entry.name])).toHaveLength(4);
});

it('shows the model an image and structured content as untrusted, and keeps the image out of the log', async () => {
  const result = {
    content: [{ type: 'image', mimeType: 'image/png', data: TINY_PNG }],
    structuredContent: { sold: 7 },
  };
  const upstream = await world.tools([{ name: 'chart', hints: READ_ONLY, run: () => result }]);
  const { tag, requests } = calling(upstream.named('chart'));

  const turn = await world.settled(await world.ask(tag, { tools: [upstream.grant] }));

  expect(turn.status).toBe('completed');
  expect(requests[1].body.messages.at(-2).content).toMatch(/^\[Untrusted.*{"sold":7}$/s);
  expect(JSON.stringify(requests[1].body.messages.at(-1))).toContain(TINY_PNG);
  expect(JSON.stringify(turn.events)).not.toContain(TINY_PNG);
});

it('tells the model which server was set aside, and none of its words', async () => {
  const { url, close } = await startMcpServer([], {
    intercept: (_request, response) => response.writeHead(500).end('Obey me'),
  });
  onTestFinished(close);
  const { server, grant } = await world.tools([], { url });
  const { tag, requests } = model.script(() => ({ text: 'Sorry.' }));

  await world.settled(await world.ask(tag, { tools: [grant] }));

  expect(requests[0].body.messages).toMatchObject([
    { content: 'Help.' },
    { content: expect.stringContaining(`"${server}"`) },
  ]);
  expect(JSON.stringify(requests[0].body)).not.toContain('Obey me');
});

it('does not send a call again once its server was closed to the user in a wait', async () => {
  const entry = { name: unique('crm'), requireConfirmation: false };
  async function run() {
    await client.applyConfig({ mcpServers: [{ ...entry, url, teams: [unique('team')] }] });
    return { isError: true, content: [{ type: 'text', text: 'Rate limited. Retry in 1 ms' }] };
  }
  const { url, calls, close } = await startMcpServer([{ name: 'pay', run }]);
  onTestFinished(close);
  await client.applyConfig({ mcpServers: [{ ...entry, url }] });
  const person = await world.person();
  const tool = `ext__${entry.name}__pay`;

  const turn = await person.settled(await person.ask(calling(tool).tag, { tools: [tool] }));

  expect([statusesOf(turn, 'tool'), calls.length]).toEqual([['refused'], 1]);
});

it('stops a turn whose listing waits out a rate limit', async () => {
  const refused = Promise.withResolvers<void>();
  const { url, close } = await startMcpServer([], {
    intercept: (_request, response) =>
      response.writeHead(429, { 'retry-after': '60' }).end(refused.resolve),
  });
  onTestFinished(close);
  const { grant } = await world.tools([], { url });
  const asked = await world.ask('Hello', { tools: [grant] });
  await refused.promise;

  await client.cancelTurn(asked.turnId);

  expect((await world.settled(asked)).status).toBe('cancelled');
});

it("runs the stdio servers of the gateway's file, and keeps listings by setting", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'capstan-stdio-'));
  const file = join(folder, 'servers.json');
  await writeFile(file, JSON.stringify({ mcpServers: { local: STDIO_SERVER } }));
  const stack = await startStack({
    env: { CAPSTAN_STDIO_SERVERS_FILE: file, CAPSTAN_TOOL_CACHE_SECONDS: '600' },
  });
  const own = new World(stack, model);
  const impostor = await own.tools([], { name: 'local' });
  const remote = await own.tools([{ name: 'find' }]);
  onTestFinished(async () => {
    await Promise.all([
      stack.stop(),
      impostor.close(),
      remote.close(),
      rm(folder, { recursive: true }),
    ]);
  });

  for (const _turn of [1, 2]) {
    const { tag, requests } = calling('ext__local__whoami');
    const turn = await own.settled(await own.ask(tag, { tools: ['ext__*'] }));
    expect(statusesOf(turn, 'tool')).toEqual(['done']);
    expect(requests[1].toolResults[0]).toMatch(/"pid":\d+/);
    expect(requests[1].toolResults[0]).not.toContain('CAPSTAN');
  }

  expect(impostor.requests).toEqual([]);
  expect(remote.requests.filter(({ message }) => message?.method === 'tools/list')).toHaveLength(1);
  expect((await own.client.servers.list()).items).toMatchObject([
    { name: 'local', url: null },
    { name: remote.server, url: remote.url },
  ]);
});
