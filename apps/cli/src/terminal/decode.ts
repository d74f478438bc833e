import { isUtf8 } from 'node:buffer';

export type Decoded = { ok: true; text: string } | { ok: false; line: number };

/** Reads UTF-8, or the UTF-16 that Windows tools write, with any kind of line ending. */
export function decodeText(bytes: Buffer): Decoded {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes).replaceAll(/\r+\n|\r/g, '\n');
  // Guessing at a legacy encoding would silently change an agent's instructions.
  const damage =
    encoding === 'utf-8' && !isUtf8(bytes) ? text.indexOf('\ufffd') : text.indexOf('\0');
  if (damage === -1) return { ok: true, text };
  return { ok: false, line: text.slice(0, damage).split('\n').length };
}

function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}
