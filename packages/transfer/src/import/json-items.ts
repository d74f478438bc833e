import { setImmediate } from 'node:timers/promises';
import { messageOf } from '@capstan/contracts';
import { getManyValues, isMany, none } from 'stream-chain/defs.js';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser, type Token, type TokenSource } from 'stream-json/core/parser.js';
import type { Pieces } from './json-files.ts';
import { MAX_THREAD_WEIGHT, UnreadableError, VALUE_WEIGHT } from './limits.ts';

const MAX_DEPTH = 200;

type Parser = (text: string | typeof none) => ReturnType<TokenSource>;

/**
 * Yields each item of the document if it is a list, or else of its list `threads`, and returns what
 * is left. Only one item is in memory at a time, since an export can be hundreds of megabytes.
 */
export async function* jsonItems(pieces: Pieces): AsyncGenerator<unknown, unknown> {
  const assembler = new Assembler();
  let weight = 0;
  for await (const { tokens, length } of tokensOf(pieces)) {
    weight += length;
    for (const token of tokens) {
      assembler.consume(token);
      weight += VALUE_WEIGHT;
      const list = listInHand(assembler);
      if (!list?.length) continue;
      yield list.pop();
      weight = 0;
    }
    if (weight > MAX_THREAD_WEIGHT) {
      throw new UnreadableError('One chat in the file is too large to be read. Take it out.');
    }
    if (assembler.depth > MAX_DEPTH) throw new UnreadableError('The JSON is nested too deeply.');
    // Lets the server answer others meanwhile.
    await setImmediate();
  }
  return assembler.current;
}

function listInHand(assembler: Assembler): unknown[] | undefined {
  const { current, depth } = assembler;
  if (!Array.isArray(current)) return undefined;
  return depth === 1 || (depth === 2 && assembler.path[0] === 'threads') ? current : undefined;
}

async function* tokensOf(pieces: Pieces): AsyncGenerator<{ tokens: Token[]; length: number }> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  // Its type leaves out that `none` tells it of the end.
  const parser = jsonParser({ streamValues: false }) as Parser;

  function decode(piece?: Uint8Array): string {
    try {
      return decoder.decode(piece, { stream: piece !== undefined });
    } catch {
      throw new UnreadableError('The file is neither a zip archive nor JSON in UTF-8.');
    }
  }

  function parse(text: string | typeof none): Token[] {
    try {
      const tokens = parser(text);
      return isMany(tokens) ? getManyValues(tokens) : [];
    } catch (error) {
      const fault = text === none ? 'is cut off, or is not valid JSON' : 'is not valid JSON';
      const cause = messageOf(error).replace(/^Parser (cannot parse input: |has )?/, '');
      throw new UnreadableError(`The file ${fault}: ${cause}.`);
    }
  }

  for await (const piece of pieces) yield { tokens: parse(decode(piece)), length: piece.length };
  yield { tokens: [...parse(decode()), ...parse(none)], length: 0 };
}
