import { randomUUID } from 'node:crypto';
import { EMPTY_TRANSCRIPT } from '@capstan/contracts';
import { migrate, Store } from '@capstan/store';
import { createDatabase, sql } from '@capstan/testkit';
import { afterAll, expect, it } from 'vitest';
import { Indexer } from './indexer.ts';
import { searchThreads } from './search-threads.ts';

const database = await createDatabase();
await migrate(database.url);
const store = new Store(database.url, 'tests');
afterAll(() => store.close().then(() => database.drop()));

const run = (statement, values) => sql(database.url, statement, values);
const newUser = async () =>
  (await store.users.create({ name: randomUUID(), role: 'editor', teams: [] })).id;
const indexer = new Indexer(store);

function transcriptOf(text) {
  return { ...EMPTY_TRANSCRIPT, status: 'completed', parts: [{ kind: 'text', id: 'm', text }] };
}

async function answer(turnId, text) {
  await run('UPDATE turns SET transcript = $2 WHERE id = $1', [
    turnId,
    JSON.stringify(transcriptOf(text)),
  ]);
}

async function person() {
  const id = await newUser();
  async function say(threadId, message, reply = '') {
    const turnId = randomUUID();
    await run(
      `WITH job AS (
         INSERT INTO jobs (id, user_id, thread_id, agent, status, leg_seconds, ended_at)
         VALUES ($1, $2, $3, 'agent', 'completed', 60, now())
       )
       INSERT INTO turns (id, thread_id, position, idempotency_key, message, command)
       SELECT $1, $3, count(*), count(*), $4, '{}' FROM turns WHERE thread_id = $3`,
      [turnId, id, threadId, JSON.stringify(message)],
    );
    await answer(turnId, reply);
    return turnId;
  }
  async function chat(message, reply, options) {
    const thread = await store.threads.create(id, 'agent', options);
    await say(thread.id, message, reply);
    return thread.id;
  }
  async function search(q, { scopes, ...more } = {}) {
    await indexAll();
    return searchThreads(store, { id, scopes }, { q, limit: 20, ...more });
  }
  const find = async (q, more) => (await search(q, more)).items.map((thread) => thread.id);
  return { id, say, chat, search, find };
}

async function indexAll() {
  while ((await indexer.advance()) > 0);
}

it.each([
  ['The quarterly FORECAST is late', 'forecast quart', 'forecasts'],
  ['明日の東京の天気は晴れです', '東京の天気', '東京天気'],
  ['我们需要讨论预算问题', '题', '算预'],
  ['ฉันชอบกินข้าวผัดมาก', 'ข้าวผัด', 'ข้าวต้ม'],
  ['서울에서 회의실을 예약했다', '회의실 서울', '부산'],
  ['Привет, ёлка готова', 'ЕЛКА', 'ель'],
  ['Write to ada@example.com about ERR_42', 'ada@example.com err_42', 'example@ada'],
  ['the red boat on the sea', '"red boat"', '"red sea"'],
  ["a\0b \ud800 <b>O'Neil</b> \\ 🚀", "o'neil 🚀 \0 \\", "' & ! :*"],
])('finds in %j what it says, and nothing else', async (text, present, absent) => {
  const { chat, find } = await person();
  const id = await chat('Hello', text);
  expect(await find(present)).toEqual([id]);
  expect(await find(absent)).toEqual([]);
});

it('takes words from different turns, and points to the place that has the most', async () => {
  const { chat, say, search, find } = await person();
  const id = await chat('Plan a trip', 'Where to?');
  const turnId = await say(id, 'Lisbon', 'Lisbon has cheap hotels.');
  await say(id, 'Any hotels?', 'Some.');
  await chat('Hotels in Oslo');
  expect(await find('trip hotels')).toEqual([id]);
  expect((await search('hotels lisbon')).items[0].match).toEqual({
    part: 'assistant',
    turnId,
    onCurrentBranch: true,
    snippet: 'Lisbon has cheap hotels.',
    marks: [
      { start: 0, end: 6 },
      { start: 17, end: 23 },
    ],
  });
});

it('says when its words are only on a branch that is not shown', async () => {
  const { chat, say, search } = await person();
  const id = await chat('Hello', 'A walrus.');
  await say(id, 'Go on', 'A walrus, and a narwhal.');
  await run('UPDATE threads SET head = 0 WHERE id = $1', [id]);
  const matchOf = async (q) => (await search(q)).items[0].match;
  expect(await matchOf('walrus')).toMatchObject({ onCurrentBranch: true, snippet: 'A walrus.' });
  expect(await matchOf('narwhal')).toMatchObject({ onCurrentBranch: false });
});

it('finds every phrase of a very long message', async () => {
  const { chat, find } = await person();
  const words = Array.from({ length: 40_000 }, (_, n) => `w${n}`);
  const id = await chat(`${words.join(' ')} ${'x'.repeat(9000)}`);
  for (const at of [0, 600, 620, 640, 680, 39_970]) {
    expect(await find(`"${words.slice(at, at + 30).join(' ')}"`)).toEqual([id]);
  }
});

it("finds nothing of another person's, a temporary or a deleted thread, or beyond a key's agents", async () => {
  const [ada, ben] = [await person(), await person()];
  await ben.chat('walrus');
  const temporary = await ada.chat('walrus', 'walrus', { temporary: true });
  const [kept, deleted] = [await ada.chat('walrus'), await ada.chat('walrus')];
  expect(await ada.find('walrus')).toEqual([deleted, kept]);

  await store.threads.retire(deleted);
  expect(await ada.find('walrus')).toEqual([kept]);
  expect(await ada.find('walrus', { scopes: { agents: ['other'] } })).toEqual([]);
  await store.threads.erase(deleted);
  expect(
    await run('SELECT FROM passages WHERE thread_id = ANY ($1)', [[temporary, deleted]]),
  ).toEqual([]);
});

it('follows a new title, and still finds an archived thread', async () => {
  const { chat, find, search } = await person();
  const id = await chat('Hello');
  await store.threads.change(id, { title: 'Otter' });
  expect((await search('otter')).items).toMatchObject([{ match: { part: 'title', turnId: null } }]);
  await store.threads.change(id, { title: 'Heron', archived: true });
  expect([await find('otter'), await find('heron')]).toEqual([[], [id]]);
  expect(await find('heron', { archived: false })).toEqual([]);
});

it('does not take a turn for indexed that changed after it was read', async () => {
  const { id, chat, find } = await person();
  const threadId = await chat('Hello', 'draft');
  const [read] = await store.searchIndex.pending('turns', 10, id);
  await answer(read.id, 'final');
  expect(await store.searchIndex.write('turns', [{ ...read, passages: [] }])).toBe(0);
  expect([await find('draft'), await find('final')]).toEqual([[], [threadId]]);
});

it('pages through a word that thousands of threads have, with two replicas indexing', async () => {
  const { id, search } = await person();
  await run(
    `INSERT INTO threads (id, owner_id, agent, title, updated_at)
     SELECT gen_random_uuid(), $1, 'agent', 'Common n' || n, now() - n * interval '1 second'
     FROM generate_series(1, 3100) AS n`,
    [id],
  );
  await Promise.all([new Indexer(store).advance(), indexer.advance()]);
  const first = await search('common', { limit: 2 });
  const second = await search('common', { limit: 1, cursor: first.next });
  const rare = await search('common n3099');
  expect([first, second, rare].map(({ items }) => items.map(({ title }) => title))).toEqual([
    ['Common n1', 'Common n2'],
    ['Common n3'],
    ['Common n3099'],
  ]);
});

it('finds the one old thread in which two common words meet', async () => {
  const { id, search } = await person();
  await run(
    `INSERT INTO threads (id, owner_id, agent, title, updated_at)
     SELECT gen_random_uuid(), $1, 'agent', CASE WHEN n = 6100 THEN 'odd even' WHEN n % 2 = 0 THEN 'even' ELSE 'odd' END,
            now() - n * interval '1 second'
     FROM generate_series(1, 6100) AS n`,
    [id],
  );
  expect(await search('even odd')).toMatchObject({ items: [{ title: 'odd even' }], next: null });
});
