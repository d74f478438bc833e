import type { ProgramResult } from '@capstan/workspace';
import { expect, it } from 'vitest';
import { FileReader, type ReadOutcome } from './file-reader.ts';

function outcomeOf(result: ProgramResult): Promise<ReadOutcome> {
  const reader = new FileReader({ runProgram: async () => result });
  const file = { path: 'orders.csv', hash: 'a'.repeat(64), size: 1 };
  return reader.read(file, {}, new AbortController().signal);
}

const DOCUMENT = { kind: 'document', pages: 1, characters: 1, notes: [] };

it.each<[string, ProgramResult]>([
  ['180 seconds', { failure: 'time', detail: '' }],
  ['2 GB of memory', { failure: 'memory', detail: '' }],
  ['may be damaged', { failure: 'crashed', detail: '' }],
  ['makes no sense', { reply: { reading: { kind: 'tables' }, parts: [] }, outputs: {} }],
  ['could not be kept', { reply: { reading: DOCUMENT, parts: ['pages.json'] }, outputs: {} }],
])('keeps a file that defeats the reader, and gives the cause: %s', async (cause, result) => {
  expect(await outcomeOf(result)).toEqual({
    reading: { kind: 'unreadable', reason: expect.stringContaining(cause) },
    parts: [],
  });
});

it('does not blame the file when no sandbox is there', async () => {
  expect(await outcomeOf({ failure: 'unavailable', detail: 'Nobody answered.' })).toEqual({
    refusal: 'unavailable',
    detail: 'Nobody answered.',
  });
});
