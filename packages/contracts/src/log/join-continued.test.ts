import type { TranscriptPart } from './parts.ts';
import { expect, it } from 'vitest';
import { joinContinued } from './join-continued.ts';

it('shows a continued answer as one text, and keeps texts around a tool call apart', () => {
  const parts = [
    { kind: 'text', id: 'a', text: 'Looking.' },
    { kind: 'tool', id: 'b' },
    { kind: 'text', id: 'c', text: '```py\npri', open: false },
    { kind: 'reasoning', id: 'd' },
    { kind: 'text', id: 'e', text: 'nt()', open: true },
  ] as TranscriptPart[];
  expect(joinContinued(parts)).toEqual([
    parts[0],
    parts[1],
    parts[3],
    { kind: 'text', id: 'c', text: '```py\nprint()', open: true },
  ]);
});
