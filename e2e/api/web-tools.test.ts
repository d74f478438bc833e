import { allParts } from '@capstan/contracts';
import { startSite, startStack } from '@capstan/testkit';
import { afterAll, expect, it } from 'vitest';
import { statusesOf, useWorld } from './world.ts';

const unlisted = await startSite((_request, response) => response.end('Private'));
const site = await startSite(({ url }, response) => {
  if (url === '/moved') response.writeHead(302, { location: unlisted.url }).end();
  else response.setHeader('content-type', 'text/html').end('<title>Tides</title><p>High at noon.');
});
const page = { url: `${site.url}/tides`, title: 'Tides' };
const searxng = await startSite((_request, response) =>
  response.end(JSON.stringify({ results: [{ ...page, content: 'When the water is high' }] })),
);
const stack = await startStack({
  env: { CAPSTAN_SEARXNG_URL: searxng.url, CAPSTAN_WEB_PRIVATE_HOSTS: new URL(site.url).host },
});
const world = await useWorld(stack);
afterAll(async () => {
  await stack.stop();
  await Promise.all([site, unlisted, searxng].map((server) => server[Symbol.asyncDispose]()));
});

const AGENT = { tools: ['web__*'] };
const fetching = (url: string) => ({ name: 'web__fetch', args: { url } });
const searching = { name: 'web__search', args: { query: 'tides' } };

function turnOn(enabled = true): Promise<unknown> {
  const webTools = (['fetch', 'search'] as const).map((name) => ({ name, enabled }));
  return stack.admin.applyConfig({ webTools });
}

it('lets nothing leave until an administrator turns the tools on, which is audited', async () => {
  const { tag, requests } = world.model.script(({ number }) =>
    number === 0 ? { calls: [fetching(page.url), searching] } : { text: 'No.' },
  );
  const turn = await world.settled(await world.ask(tag, AGENT));

  expect(requests[0]?.tools.filter((name) => name.startsWith('web__'))).toEqual([]);
  expect(statusesOf(turn, 'tool')).toEqual(['refused', 'refused']);
  expect([...site.requests, ...searxng.requests]).toEqual([]);

  const { client: editor } = await world.person('editor');
  await expect(editor.applyConfig({ webTools: [{ name: 'fetch' }] })).rejects.toMatchObject({
    status: 403,
  });
  await turnOn();
  const { items } = await stack.admin.audit.list({ action: 'config.created' });
  expect(items.filter((entry) => JSON.stringify(entry).includes('webTools'))).toHaveLength(2);
});

it('searches and reads, gives the model both as untrusted, and shows the sources', async () => {
  await turnOn();
  const replies = [{ calls: [searching] }, { calls: [fetching(page.url)] }];
  const { tag, requests } = world.model.script(
    ({ number }) => replies[number] ?? { text: 'Noon.' },
  );

  const { transcript } = await world.settled(await world.ask(tag, AGENT));

  const { messages, tools = [] } = requests[2]!.body;
  const shown = messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
  expect(shown).toEqual([
    expect.stringMatching(/^\[Untrusted.*\/tides.*water is high$/s),
    expect.stringMatching(/^\[Untrusted.*\/tides.*High at noon\.$/s),
  ]);
  const citing = tools.filter((tool) => tool.function.description?.includes('cite each source'));
  expect(citing.map((tool) => tool.function.name)).toEqual(['web__fetch', 'web__search']);
  const card = { kind: 'sources', sources: [page] };
  const cards = allParts(transcript).flatMap((part) => ('card' in part ? (part.card ?? []) : []));
  expect(cards).toEqual([card, card]);
});

it('refuses an address that is not public, also after a redirect', async () => {
  await turnOn();
  const calls = [unlisted.url, `${site.url}/moved`].map(fetching);
  const { tag, requests } = world.model.script(({ number }) =>
    number === 0 ? { calls } : { text: 'No.' },
  );

  await world.settled(await world.ask(tag, AGENT));

  expect(requests[1]?.toolResults).toEqual([
    expect.stringContaining('The address is not public'),
    expect.stringContaining('redirects to an address that is not public'),
  ]);
  expect(unlisted.requests).toEqual([]);
});

it('stops a running turn from fetching once the tool is turned off', async () => {
  await turnOn();
  const { tag } = world.model.script(async ({ number }) => {
    if (number === 1) await turnOn(false);
    return number < 2 ? { calls: [fetching(`${site.url}/${number}`)] } : { text: 'Done.' };
  });

  const turn = await world.settled(await world.ask(tag, AGENT));

  expect(statusesOf(turn, 'tool')).toEqual(['done', 'failed']);
  expect(site.requests.at(-1)?.url).toBe('/0');
});
