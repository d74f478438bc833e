import { makerSays } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { testConnection } from '../index.ts';
import { KEY, MAKERS, refusal, useMaker } from '../testing/maker.ts';

const chats = { supportedGenerationMethods: ['generateContent'] };
const embeds = { supportedGenerationMethods: ['embedContent'] };

it.each([
  ['openai', { '/v1/models': { data: [{ id: 'a' }, { id: 'b' }] } }],
  [
    'anthropic',
    {
      '/v1/models?limit=1000': { data: [{ id: 'a' }], has_more: true, last_id: 'a' },
      '/v1/models?limit=1000&after_id=a': { data: [{ id: 'b' }], has_more: false, last_id: 'b' },
    },
  ],
  [
    'google',
    {
      '/v1beta/models?pageSize=1000': {
        models: [
          { name: 'models/a', ...chats },
          { name: 'models/vectors', ...embeds },
        ],
        nextPageToken: 'next',
      },
      '/v1beta/models?pageSize=1000&pageToken=next': { models: [{ name: 'models/b', ...chats }] },
    },
  ],
  [
    'azure',
    {
      '/openai/deployments?api-version=2023-03-15-preview': { data: [{ id: 'a' }, { id: 'b' }] },
      '/openai/v1/models': { data: [{ id: 'not-deployed' }] },
    },
  ],
  ['azure', { '/openai/v1/models': { data: [{ id: 'a' }, { id: 'b' }] } }],
] as const)(
  'lists every page of the models of %s (%#)',
  async (kind, pages: Record<string, object>) => {
    const { url, requests } = await useMaker(kind, ({ path }) =>
      pages[path] ? { status: 200, body: pages[path] } : refusal('No such route.', 404),
    );
    const report = await testConnection(
      { kind, baseUrl: url, apiKey: KEY },
      new AbortController().signal,
    );
    expect(report).toEqual({ ok: true, models: ['a', 'b'] });
    expect(JSON.stringify(requests[0]!.headers)).toContain(KEY);
  },
);

it.each(MAKERS)('greets a model of %s through its own API', async (kind) => {
  const { url } = await useMaker(kind, makerSays(kind, { text: 'Hello there.' }));
  const report = await testConnection(
    { kind, baseUrl: url, model: 'a' },
    new AbortController().signal,
  );
  expect(report).toEqual({ ok: true, models: [], reply: 'Hello there.' });
});
