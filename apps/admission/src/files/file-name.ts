import { extname } from 'node:path/posix';
import { MAX_NAME_BYTES } from '@capstan/contracts';

const MAX_EXTENSION_BYTES = 16;

// A form writes these three characters of a name as escapes, and no others.
const FORM_ESCAPES = /%(22|0A|0D)/g;
// The second group would let a name show its letters in another order than it has them.
const UNSAFE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** The name under which an upload is kept: its own, as far as a file system allows. */
export function fileName(sent: string): string | undefined {
  const name = (sent.split(/[/\\]/).at(-1) ?? '')
    .replaceAll(FORM_ESCAPES, (escape) => decodeURIComponent(escape))
    .toWellFormed()
    .normalize('NFC')
    .replaceAll(UNSAFE, '_');
  return ['', '.', '..'].includes(name.trim()) ? undefined : numbered(name, 1);
}

/** `orders.csv`, `orders (2).csv`, and so on. What is too long is cut before its extension. */
export function numbered(name: string, number: number): string {
  const extension = Buffer.byteLength(extname(name)) <= MAX_EXTENSION_BYTES ? extname(name) : '';
  const ending = (number > 1 ? ` (${number})` : '') + extension;
  const stem = name.slice(0, name.length - extension.length);
  const room = new Uint8Array(MAX_NAME_BYTES - Buffer.byteLength(ending));
  return stem.slice(0, new TextEncoder().encodeInto(stem, room).read) + ending;
}
