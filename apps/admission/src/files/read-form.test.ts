import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { MAX_UPLOAD_BYTES } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { readForm } from './read-form.ts';

const head = (disposition = 'name="file"; filename="a.txt"'): string =>
  `--edge\r\nContent-Disposition: form-data; ${disposition}\r\n\r\n`;
const END = '\r\n--edge--\r\n';

async function read(
  pieces: Iterable<string | Buffer>,
  type = 'multipart/form-data; boundary=edge',
) {
  const request = Object.assign(Readable.from(pieces, { objectMode: false }), {
    headers: { 'content-type': type },
  });
  const { name, content } = await readForm(request as IncomingMessage);
  return { name, bytes: await buffer(content) };
}

it('reads the same file wherever the network splits its form', async () => {
  const bytes = Buffer.from('\r\n--edg\r\n\0é\r');
  const start = `${head('name="note"')}hello\r\n${head('name="file"; filename="é.txt"')}`;
  const form = Buffer.concat([Buffer.from(start), bytes, Buffer.from(END)]);
  for (let at = 1; at < form.length; at++) {
    expect(await read([form.subarray(0, at), form.subarray(at)])).toEqual({ name: 'é.txt', bytes });
  }
});

it('refuses a form wherever it is cut off', async () => {
  const form = `${head()}content${END}`.trimEnd();
  for (let length = 0; length < form.length; length++) {
    await expect(read([form.slice(0, length)])).rejects.toMatchObject({ problem: { status: 400 } });
  }
});

it.each([
  [`${head()}a\r\n${head()}b${END}`, 'a second file'],
  [`${head('name="other"; filename="a.txt"')}a${END}`, 'in the field "file"'],
  [`${head('name="file"; filename=".."')}a${END}`, 'which has a name'],
  [`${head('name="file"')}a${END}`, 'one file'],
])('says what is wrong with a form (%#)', async (form, words) => {
  await expect(read([form])).rejects.toThrow(words);
});

it('says what it takes when it is sent something else', async () => {
  await expect(read(['a'], 'multipart/form-data')).rejects.toThrow('Send multipart/form-data');
});

it('takes 100 MB, and not a byte more, although no length was announced', async () => {
  const megabytes = Array<Buffer>(MAX_UPLOAD_BYTES / 2 ** 20).fill(Buffer.alloc(2 ** 20));

  expect((await read([head(), ...megabytes, END])).bytes.length).toBe(MAX_UPLOAD_BYTES);
  await expect(read([head(), ...megabytes, 'x', END])).rejects.toMatchObject({
    problem: { status: 413 },
  });
});
