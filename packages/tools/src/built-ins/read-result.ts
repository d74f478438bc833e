import { READ_RESULT } from '@capstan/contracts';
import { failed } from '../outcome.ts';
import { excerpt } from '../text.ts';
import type { BuiltIn } from './built-in.ts';
import { findInPages, readPage } from './pages.ts';

export const readResult: BuiltIn = {
  tool: { ...READ_RESULT, hints: { readOnlyHint: true }, needsNoGrant: true },
  async run({ path, page = 1, find }, { keptText }) {
    const text = await keptText?.(String(path));
    if (text === undefined) {
      const named = excerpt(String(path), 200);
      return failed(
        `No result or trace is kept at "${named}". Give the path that its receipt has.`,
      );
    }
    return typeof find === 'string' && find
      ? findInPages(text, find, Number(page))
      : readPage(text, Number(page));
  },
};
