import { READ_TRACE, type TraceRow } from '@capstan/contracts';
import { failed } from '../outcome.ts';
import type { BuiltIn } from './built-in.ts';

// Well below the length at which a result is cut for the model.
const PAGE_CHARACTERS = 16_000;

export const readTrace: BuiltIn = {
  tool: { ...READ_TRACE, hints: { readOnlyHint: true } },
  async run({ page = 1 }, { trace }) {
    const pages = pagesOf(describe((await trace?.()) ?? []));
    const text = pages[Number(page) - 1];
    return text === undefined
      ? failed(`There is no page ${Number(page)}: the last is page ${pages.length}.`)
      : { status: 'done', text: `Page ${Number(page)} of ${pages.length}.\n\n${text}` };
  },
};

function describe(rows: TraceRow[]): string {
  return rows.flatMap(entryOf).join('\n\n') || 'The earlier tries wrote and called nothing.';
}

function entryOf(row: TraceRow): string[] {
  if (row.kind === 'model') {
    const text = 'reply' in row.result ? row.result.reply.message.text : '';
    return /\S/.test(text) ? [`Try ${row.try} wrote:\n${text}`] : [];
  }
  // Its result is only a copy of what stands before it.
  if (row.name === READ_TRACE.name) return [];
  const { request, result } = row;
  const args = typeof request === 'string' ? request : JSON.stringify(request);
  const outcome = result ? `Result (${result.status}):\n${result.text}` : 'It has no result.';
  return [`Try ${row.try} called ${row.name} with ${args}\n${outcome}`];
}

function pagesOf(text: string): string[] {
  const pages = [];
  for (let start = 0; start < text.length;) {
    const last = start + PAGE_CHARACTERS - 1;
    const splitsPair = (text.codePointAt(last) ?? 0) > 0xffff;
    const end = splitsPair ? last : last + 1;
    pages.push(text.slice(start, end));
    start = end;
  }
  return pages;
}
