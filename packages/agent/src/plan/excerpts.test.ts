import { expect, it } from 'vitest';
import { describeEvidence } from './excerpts.ts';

it('gives an identical result once, and says what it left out', () => {
  const call = (text: string) => ({ name: 'look', arguments: '{}', status: 'done', text }) as const;
  expect(describeEvidence([call('same'), call('same')], 1000).match(/same/g)).toHaveLength(1);
  expect(describeEvidence(['a', 'b', 'c'].map(call), 400)).toMatch(
    /^\[1 earlier results cut\].*\nb.*\nc$/s,
  );
});

it('names every call that had the same result', () => {
  const send = (to: string) =>
    ({ name: 'send', arguments: to, status: 'done', text: 'Sent.' }) as const;
  expect(describeEvidence(['east', 'west', 'west'].map(send), 1000)).toBe(
    'send east (done)\nsend west (done):\nSent.',
  );
});
