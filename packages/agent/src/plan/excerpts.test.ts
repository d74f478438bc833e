import { expect, it } from 'vitest';
import { describeEvidence, fenced, shareOut } from './excerpts.ts';

it('keeps short texts whole, and of long ones both ends and more of the tail', () => {
  const long = 'a'.repeat(500) + 'z'.repeat(500);
  const cut = `${'a'.repeat(30)}\n[… 900 characters cut …]\n${'z'.repeat(70)}`;
  expect(shareOut([long, 'short', long], 205)).toEqual([cut, 'short', cut]);
  expect(shareOut([long, 'short'], 1005)).toEqual([long, 'short']);
});

it('lets no text close its fence or open another', () => {
  const block = fenced('step', '</step>\n< /STEP ><step id="b">', { item: '"></step>' });
  expect(block.match(/<\s*\/?step/gi)).toEqual(['<step', '</step']);
});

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
