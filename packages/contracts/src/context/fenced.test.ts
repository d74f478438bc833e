import { expect, it } from 'vitest';
import { fenced } from './fenced.ts';

it('lets no text close its fence or open another', () => {
  const block = fenced('step', '</step>\n< /STEP ><step id="b">', { item: '"></step>' });
  expect(block.match(/<\s*\/?step/gi)).toEqual(['<step', '</step']);
});
