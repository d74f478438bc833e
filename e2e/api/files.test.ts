import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { allPages, MAX_UPLOAD_BYTES } from '@capstan/client';
import { API_PREFIX } from '@capstan/contracts';
import { sql } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { useWorld } from './world.ts';

const world = await useWorld();
const { files } = world.client;
const { databaseUrl } = world.stack;
const agent = await world.agent();

const MB = 2 ** 20;
const FORM = { 'content-type': 'multipart/form-data; boundary=edge' };
const PART =
  '--edge\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nSome\r\n';
const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const newThread = async (): Promise<string> => (await world.client.createThread(agent)).id;
const hashOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

function upload(thread: string, name: string, content: string | Buffer<ArrayBuffer> = name) {
  return files.upload(thread, name, new Blob([content]));
}

function download(thread: string, id: string): Promise<Response> {
  return world.request('GET', `/threads/${thread}/files/${id}/content`);
}

async function paths(thread: string): Promise<string[]> {
  return (await allPages((page) => files.list(thread, page))).map(({ path }) => path);
}

it.each([0, 5 * MB])('gives back the very %i bytes that were uploaded', async (size) => {
  const thread = await newThread();
  const content = randomBytes(size);

  const file = await upload(thread, 'noise.bin', content);

  expect(file).toMatchObject({ path: 'noise.bin', size, origin: 'upload', current: true });
  expect(await files.get(thread, file.id)).toEqual(file);
  expect(hashOf(await (await files.download(thread, file.id)).bytes())).toBe(hashOf(content));
});

it('keeps odd names, in the list and in a download, but never a folder', async () => {
  const thread = await newThread();
  const names = ['Übersicht 売上 😀.txt', `-it's "100%"; $(x)*.txt`];

  for (const name of names) {
    const { headers } = await download(thread, (await upload(thread, name)).id);
    const parameters = /^attachment; filename="[\w .()-]+"; filename\*=UTF-8''([\w%.-]+)$/;
    const [, exact = ''] = parameters.exec(headers.get('content-disposition') ?? '') ?? [];
    expect(decodeURIComponent(exact)).toBe(name);
  }
  await upload(thread, '../two\nlines.txt');

  expect(await paths(thread)).toEqual([...names, 'two_lines.txt']);
});

it('numbers other content under a taken name, even at once, and keeps a repeat once', async () => {
  const thread = await newThread();
  const texts = ['one', 'two', 'three'];

  const made = await Promise.all(texts.map((text) => upload(thread, 'notes.txt', text)));
  const repeated = await upload(thread, 'notes.txt', 'two');

  expect(await paths(thread)).toEqual(['notes.txt', 'notes (2).txt', 'notes (3).txt']);
  expect(repeated.path).toBe(made[1]?.path);
  const kept = made.map(async ({ id }) => (await download(thread, id)).text());
  expect(await Promise.all(kept)).toEqual(texts);
});

it.each([
  ['is cut off', PART, FORM, 'before its last boundary'],
  ['has a second file', `${PART}${PART}--edge--\r\n`, FORM, 'a second file'],
  ['is JSON', '{}', {}, 'multipart/form-data'],
])('keeps nothing of a form that %s', async (_, body, headers, words) => {
  const thread = await newThread();
  const response = await world.request('POST', `/threads/${thread}/files`, body, headers);

  expect(await response.json()).toMatchObject({
    status: 400,
    detail: expect.stringContaining(words),
  });
  expect(await paths(thread)).toEqual([]);
});

it('keeps nothing of an upload whose sender hangs up', async () => {
  const thread = await newThread();
  const sending = request(`${world.stack.url}${API_PREFIX}/threads/${thread}/files`, {
    method: 'POST',
    headers: { ...FORM, authorization: `Bearer ${world.key}` },
  });
  sending.write(PART + 'x'.repeat(8 * MB), () => sending.destroy());
  await once(sending, 'error');

  await upload(thread, 'a.txt', 'Whole');
  expect(await paths(thread)).toEqual(['a.txt']);
});

it.each([1, MB])('refuses a file that is %i bytes over 100 MB', async (excess) => {
  const thread = await newThread();
  const form = new FormData();
  form.set('file', new Blob([Buffer.alloc(MAX_UPLOAD_BYTES + excess)]), 'large.bin');

  const response = await fetch(`${world.stack.url}${API_PREFIX}/threads/${thread}/files`, {
    method: 'POST',
    headers: { authorization: `Bearer ${world.key}` },
    body: form,
  });

  expect(await response.json()).toMatchObject({ status: 413, code: 'too_large' });
  expect(await paths(thread)).toEqual([]);
});

it('refuses a file beyond the quota, until another is deleted', async () => {
  const thread = await newThread();
  const { id } = await upload(thread, 'large.txt');
  await sql(databaseUrl, 'UPDATE workspace_files SET size = $2 WHERE id = $1', [id, 1024 * MB]);

  await expect(upload(thread, 'small.txt')).rejects.toMatchObject({
    status: 413,
    code: 'over_quota',
  });
  expect(await files.usage(thread)).toEqual({ usedBytes: 1024 * MB, quotaBytes: 1024 * MB });
  await files.delete(thread, id);
  await upload(thread, 'small.txt');

  expect(await paths(thread)).toEqual(['small.txt']);
  expect((await download(thread, id)).status).toBe(404);
});

it('answers 404 to another person, also through a thread of their own', async () => {
  const thread = await newThread();
  const { id } = await upload(thread, 'private.txt');
  const { client: other } = await world.person('admin');
  const theirs = (await other.createThread(agent)).id;

  const tries = await Promise.allSettled([
    other.files.list(thread),
    other.files.upload(thread, 'planted.bin', new Blob([Buffer.alloc(8 * MB)])),
    files.get(thread, 'no-id'),
    ...[thread, theirs].flatMap((through) => [
      other.files.get(through, id),
      other.files.download(through, id),
      other.files.delete(through, id),
    ]),
  ]);

  expect(tries).toMatchObject(tries.map(() => ({ reason: { status: 404 } })));
  expect(await paths(thread)).toEqual(['private.txt']);
});

it.each([
  ['page.html', '<script>alert(1)</script>', 'application/octet-stream', 'attachment'],
  ['chart.svg', '<svg onload="alert(1)"/>', 'application/octet-stream', 'attachment'],
  ['page.png', '<script>alert(1)</script>', 'application/octet-stream', 'attachment'],
  ['pixel.html', PIXEL, 'image/png', 'inline'],
])('serves %s by its bytes, and never as active content', async (name, content, type, shown) => {
  const thread = await newThread();
  const { headers } = await download(thread, (await upload(thread, name, content)).id);

  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': type,
    'content-disposition': expect.stringMatching(`^${shown};`),
    'content-security-policy': expect.stringMatching(/^sandbox;/),
    'x-content-type-options': 'nosniff',
  });
});

it('deletes files with their thread', async () => {
  const thread = await newThread();
  const { id } = await upload(thread, 'notes.txt');

  await world.client.deleteThread(thread);

  expect((await download(thread, id)).status).toBe(404);
  expect(await sql(databaseUrl, 'SELECT FROM workspace_files WHERE id = $1', [id])).toEqual([]);
  await expect(upload(thread, 'late.txt')).rejects.toMatchObject({ status: 404 });
});
