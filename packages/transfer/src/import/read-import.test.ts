import { exportedThreadSchema } from '@capstan/contracts';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { writeJson } from '../export/write-json.ts';
import { conversation } from '../testing/chatgpt.ts';
import { readImport, whyUnreadable } from './read-import.ts';

const file = (value) => Buffer.from(typeof value === 'string' ? value : JSON.stringify(value));
const zip = (files, level = 6) => Buffer.from(zipSync(files, { level }));
const read = (bytes) => Array.fromAsync(readImport(bytes));
const chat = (title) => conversation([['q', null, 'user', 'Hi']], { title });
const turn = (id, parentId = null) => ({ id, parentId, message: 'Hi', answer: 'Hello' });
const own = (...threads) => ({ format: 'capstan.threads', version: 1, threads });

it('reads back what it wrote, whatever the text and wherever a piece of the file ends', async () => {
  const message = `\0 \ud83d <b> "${'日本😀\\\n'.repeat(30_000)}`;
  const threads = ['One', 'Two'].map((title) =>
    exportedThreadSchema.parse({ title, turns: [{ ...turn('a'), message }] }),
  );
  const json = (await Array.fromAsync(writeJson(threads))).join('');
  expect(JSON.parse(json)).toEqual(own(...threads));
  expect((await read(file(json))).map(({ thread }) => thread)).toEqual(threads);
});

it.each([
  ['a list', file([chat('A'), chat('B')])],
  [
    'a byte order mark and CRLF',
    file(`\uFEFF[\r\n${JSON.stringify(chat('A'))},\r\n${JSON.stringify(chat('B'))}]\r\n`),
  ],
  [
    'a zip with a folder and clutter',
    zip({
      'export/conversations.json': file([chat('A'), chat('B')]),
      'export/shared_conversations.json': file([{ title: 'No' }]),
      '__MACOSX/export/._conversations.json': file('\0'),
      'export/chat.html': file('<html>'),
    }),
  ],
  [
    'a zip in parts',
    zip({
      'conversations-000.json': file([chat('A')]),
      'conversations-001.json': file([chat('B')]),
    }),
  ],
])("finds ChatGPT's chats in %s", async (_, bytes) => {
  expect(await whyUnreadable(bytes)).toBeUndefined();
  expect((await read(bytes)).map(({ thread }) => thread.title)).toEqual(['A', 'B']);
});

it('takes one chat by itself, and an export without any', async () => {
  expect(await read(file(chat('A')))).toMatchObject([{ thread: { title: 'A' } }]);
  expect(await whyUnreadable(file([]))).toBeUndefined();
});

it('skips a chat that is at fault, says why, and goes on', async () => {
  const readings = await read(
    file(
      own(
        { title: 'Orphan', turns: [turn('a', 'b'), turn('b')] },
        { turns: [turn('a'), turn('a')] },
        { turns: [turn('a')], headId: 'b' },
        { turns: [{ ...turn('a'), message: 5 }] },
        { mapping: null },
        null,
        { turns: [turn('a')] },
      ),
    ),
  );
  expect(readings[0]).toMatchObject({ outcome: 'skipped', position: 1, title: 'Orphan' });
  expect(readings.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/^turns.0.parentId/),
    expect.stringMatching(/^turns.1.id/),
    expect.stringMatching(/^headId/),
    expect.stringMatching(/^turns.0.message/),
    'It has no messages.',
    expect.stringContaining('neither'),
    undefined,
  ]);
});

const STORED = zip({ 'conversations.json': file([chat('A')]) }, 0);

it.each([
  ['is empty', file('')],
  ['not valid JSON', file('# A chat in Markdown')],
  ['is cut off', file([chat('A'), chat('B')]).subarray(0, -20)],
  ['JSON in UTF-8', Buffer.from('\uFEFF[]', 'utf16le')],
  ['not an export', file({ email: 'a@b.test' })],
  ['not an export', file('5')],
  ['The first: It has neither', file([{ chat_messages: [] }])],
  [
    'only version 1',
    file({ threads: [{ turns: [turn('a')] }], format: 'capstan.threads', version: 2 }),
  ],
  ['nested too deeply', file('['.repeat(100_000))],
  ['too large', file(`[[${'0,'.repeat(3e6)}0]]`)],
  ['no conversations.json', zip({ 'chat.html': file('<html>') })],
  ['damaged or cut off', STORED.subarray(0, -30)],
  ['checksum', Buffer.from(STORED.toString('latin1').replace('Hi', 'Ho'), 'latin1')],
])('refuses a file whole: %s', async (reason, bytes) => {
  expect(await whyUnreadable(bytes)).toContain(reason);
});
