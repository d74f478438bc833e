import {
  agUi,
  type Maker,
  makerSays,
  startMaker,
  startMcpServer,
  startProxy,
  startRemoteAgent,
  startStack,
} from '@capstan/testkit';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { READ_ONLY, useWorld } from './world.ts';

const proxy = await startProxy();
const proxied = { https_proxy: proxy.url, http_proxy: proxy.url, no_proxy: '', NO_PROXY: '' };
const stack = await startStack({ env: { ...proxied, SSL_CERT_FILE: proxy.authority } });
const world = await useWorld(stack);
const tools = await startMcpServer([{ name: 'find', annotations: READ_ONLY, run: () => 'Found.' }]);
afterAll(async () => {
  await Promise.all([stack.stop(), tools.close()]);
  proxy.close();
});

async function profileAt(name: string, baseUrl: string, kind?: Maker): Promise<string> {
  await stack.admin.applyConfig({
    providers: [{ name, baseUrl, kind }],
    profiles: [{ name, model: `${name}/scripted` }],
  });
  return name;
}

it('keeps its own traffic, and a model on loopback, away from the proxy', async () => {
  const { tag } = world.model.script(() => ({ text: 'Near.' }));
  expect((await world.settled(await world.ask(tag))).text).toBe('Near.');
  expect(proxy.hosts).toEqual([]);
});

it.each(['https', 'http'] as const)(
  'reaches a model and a tool over %s through the proxy, under a private authority',
  async (protocol) => {
    const baseUrl = proxy.publish('models', world.model.url, protocol);
    const url = proxy.publish('tools', tools.url, protocol);
    await stack.admin.applyConfig({
      mcpServers: [{ name: protocol, url, requireConfirmation: false }],
    });
    const { tag } = world.model.script(({ toolResults: [result] }) =>
      result ? { text: result } : { calls: [{ name: `ext__${protocol}__find` }] },
    );
    const agent = { profile: await profileAt(protocol, baseUrl), tools: [`ext__${protocol}__*`] };

    expect((await world.settled(await world.ask(tag, agent))).text).toBe('Found.');
    expect(await stack.admin.testConnection({ baseUrl })).toMatchObject({ models: ['scripted'] });
  },
);

it.each(['anthropic', 'google', 'openai', 'azure'] as const)(
  "reaches %s's own API, and its list of models, through the proxy",
  async (kind) => {
    const maker = await startMaker(({ text }) =>
      text
        ? makerSays(kind, { text: 'Far.' })
        : { status: 200, body: { data: [{ id: 'listed' }] } },
    );
    onTestFinished(maker.close);
    const baseUrl = proxy.publish(kind, maker.url);
    const profile = await profileAt(kind, baseUrl, kind);

    expect((await world.settled(await world.ask('Hello', { profile }))).text).toBe('Far.');
    expect(await stack.admin.testConnection({ kind, baseUrl })).toMatchObject({
      models: ['listed'],
    });
  },
);

it('reaches a remote agent through the proxy', async () => {
  await using server = await startRemoteAgent(() => agUi.answer('Far.'));
  const url = proxy.publish('agents', server.url);
  await stack.admin.applyConfig({ agents: [{ name: 'far', instructions: '', url }] });
  const { id } = await world.client.createThread('far');

  expect((await world.settled(await world.say(id, 'Hello'))).text).toBe('Far.');
  expect(proxy.hosts.join()).toContain(new URL(url).hostname);
});

it("tells a person that the proxy refused, without the proxy's password", async () => {
  const profile = await profileAt('refused', 'https://refused.corp.test/v1');
  const { status, transcript } = await world.settled(await world.ask('Hello', { profile }));

  expect(status).toBe('failed');
  expect(transcript.error?.message).toMatch(/The proxy at 127\.0\.0\.1:\d+ answered 403.*NO_PROXY/);
  expect(stack.output()).not.toContain(new URL(proxy.url).password);
});

it('takes the capstan command through the proxy too', async () => {
  const CAPSTAN_URL = proxy.publish('capstan', stack.url);
  const env = { ...proxied, CAPSTAN_URL, CAPSTAN_API_KEY: stack.adminToken };

  const distrusted = await stack.run(['export'], { env });
  const trusted = await stack.run(['export'], {
    env: { ...env, NODE_EXTRA_CA_CERTS: proxy.authority },
  });

  expect(distrusted.stderr).toContain('signed by an unknown authority');
  expect(trusted).toMatchObject({ code: 0, stdout: expect.stringContaining('agents:') });
});
