import { expect, it } from 'vitest';
import { shareOut } from './share-out.ts';

it('keeps short texts whole, and of long ones both ends and more of the tail', () => {
  const long = 'a'.repeat(500) + 'z'.repeat(500);
  const cut = `${'a'.repeat(30)}\n[… 900 characters cut …]\n${'z'.repeat(70)}`;
  expect(shareOut([long, 'short', long], 205)).toEqual([cut, 'short', cut]);
  expect(shareOut([long, 'short'], 1005)).toEqual([long, 'short']);
});
