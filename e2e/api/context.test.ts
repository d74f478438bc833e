import { isDeepStrictEqual } from 'node:util';
import type { ReceivedRequest, ScriptedReply } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { PROVIDER_KEY, READ_ONLY, statusesOf, unique, useWorld, type Settled } from './world.ts';

const world = await useWorld();

const prose = (characters: number): string =>
  'The harbour master kept a ledger. '.repeat(characters / 34);

const tokensOf = ({ messages, tools }: ReceivedRequest['body']): number =>
  Math.ceil(JSON.stringify([messages, tools]).length / 4);

async function agentWith(contextWindow: number | undefined, tools: string[] = []): Promise<string> {
  const name = unique('agent');
  const models = [{ id: 'scripted', contextWindow, maxOutputTokens: 500 }];
  await world.client.applyConfig({
    providers: [{ name, baseUrl: world.model.url, apiKey: PROVIDER_KEY, models }],
    profiles: [{ name, model: `${name}/scripted` }],
    agents: [{ name, instructions: 'Help.', profile: name, tools }],
  });
  return name;
}

async function threadWith(...settings: Parameters<typeof agentWith>): Promise<string> {
  return (await world.client.createThread(await agentWith(...settings))).id;
}

async function say(threadId: string, message: string): Promise<Settled> {
  return world.settled(await world.say(threadId, message));
}

/** A provider with a window of 3,000 tokens, which it does not name. */
function narrow({ body }: ReceivedRequest): ScriptedReply {
  const error = { code: 'context_length_exceeded', message: 'Your input is too long.' };
  return tokensOf(body) > 3000 ? { status: 400, body: { error } } : { text: 'Noted.' };
}

it('compacts a long thread in chunks, and tells the model, the person and the gauge', async () => {
  const { tag, requests } = world.model.script(() => ({ text: 'Noted.' }));
  const threadId = await threadWith(6000);
  expect(await world.client.getContext(threadId)).toMatchObject({
    compactedTurns: 0,
    capacity: 5200,
  });

  const turns = [];
  for (let n = 1; n <= 16; n++) turns.push(await say(threadId, `${n}. ${prose(1000)} ${tag}`));

  expect(new Set(turns.map(({ status }) => status))).toEqual(new Set(['completed']));
  expect(Math.max(...requests.map(({ body }) => tokensOf(body)))).toBeLessThan(5200);
  const sent = requests.map(({ body }) => body.messages);
  const moves = sent.filter((messages, n) => {
    const before = sent[n - 1] ?? [];
    return !isDeepStrictEqual(messages.slice(0, before.length), before);
  });
  expect(moves.length).toBeLessThanOrEqual(2);

  const { tokens, compactedTurns } = await world.client.getContext(threadId);
  expect(tokens).toBeGreaterThan(2000);
  expect(sent.at(-1)?.[1]?.content).toMatch(`[${compactedTurns} earlier turns were dropped`);
  expect(JSON.stringify(turns.at(-1)?.transcript)).toContain('history_compacted');

  const stranger = await world.person();
  expect((await stranger.request('GET', `/threads/${threadId}/context`)).status).toBe(404);
});

it('cuts a result that is larger than the window, and counts tools in the gauge', async () => {
  const description = prose(3000);
  const tools = await world.tools([
    { name: 'read', description, annotations: READ_ONLY, run: () => `${prose(30_000)}The end.` },
  ]);
  const { tag, requests } = world.model.script(({ number }) =>
    number === 0 ? { calls: [{ name: tools.named('read') }] } : { text: 'Done.' },
  );
  const threadId = await threadWith(6000, [tools.grant]);
  const other = (await world.client.createThread((await world.client.getThread(threadId)).agent))
    .id;

  expect(await say(threadId, tag)).toMatchObject({ status: 'completed' });
  expect(requests[1]?.toolResults[0]).toMatch(/\[… \d+ characters cut …\].*The end\.$/s);
  expect(await say(threadId, tag)).toMatchObject({ status: 'completed' });
  expect(Math.max(...requests.map(({ body }) => tokensOf(body)))).toBeLessThan(5200);

  await say(other, tag);
  expect((await world.client.getContext(other)).tokens).toBeGreaterThan(description.length / 4);
});

it('retries smaller after an overflow, and remembers the window that worked', async () => {
  const { tag } = world.model.script(narrow);
  const threadId = await threadWith(128_000);
  const turns = [];
  for (let n = 0; n < 8; n++) turns.push(await say(threadId, `${prose(2500)} ${tag}`));

  expect(turns.map(({ text }) => text)).toEqual(Array(8).fill('Noted.'));
  expect(turns.map((turn) => statusesOf(turn, 'model').join())).toEqual(
    Array(8).fill('done').with(4, 'failed,done'),
  );
  expect((await world.client.getContext(threadId)).capacity).toBeLessThan(4500);
  // What was learnt is a guess, and turns away nothing that the provider takes.
  expect(await say(threadId, `${'Ledgers are kept. '.repeat(570)} ${tag}`)).toMatchObject({
    status: 'completed',
  });
});

it('refuses a message that is too large for a known window, and stores nothing', async () => {
  const threadId = await threadWith(6000);
  const response = await world.admit(threadId, prose(40_000));

  expect(response.status).toBe(413);
  expect(await response.json()).toMatchObject({
    code: 'too_large',
    detail: expect.stringMatching(/context window of 6,000 tokens.*Shorten it/),
  });
  expect((await world.client.listMessages(threadId)).items).toEqual([]);
});

it('fails a message that only the provider finds too large, and goes on with the thread', async () => {
  const { tag, requests } = world.model.script(narrow);
  const threadId = await threadWith(undefined);
  await say(threadId, `My ship is the Petrel. ${tag}`);

  const refused = await say(threadId, `${prose(40_000)} ${tag}`);
  expect(refused).toMatchObject({ status: 'failed', spend: { tokens: 0 } });
  expect(refused.transcript.error).toMatchObject({ code: 'too_large' });

  const next = await say(threadId, `Which ship? ${tag}`);
  expect(statusesOf(next, 'model')).toEqual(['done']);
  expect(JSON.stringify(requests.at(-1)?.body)).toMatch(/Petrel.*characters cut.*too large/);
});
