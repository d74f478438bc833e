import { describeTrace, READ_TRACE } from '@capstan/contracts';
import type { BuiltIn } from './built-in.ts';
import { readPage } from './pages.ts';

/** It reads the journal and not the traces' files, which a full workspace has no room for. */
export const readTrace: BuiltIn = {
  tool: { ...READ_TRACE, hints: { readOnlyHint: true } },
  async run({ page = 1 }, { trace }) {
    return readPage(describeTrace((await trace?.()) ?? []), Number(page));
  },
};
