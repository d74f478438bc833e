import { clip, type QueryResult, type ToolResult } from '@capstan/contracts';
import { failed } from '@capstan/tools';
import type { QueryProblem } from '../engine.ts';

/** The most rows that a tool returns. */
export const MAX_ROWS = 10_000;

const CARD = { rows: 20, columns: 30, characters: 200 };

export function toolResultOf(result: QueryResult | QueryProblem): ToolResult {
  if ('problem' in result) return failed(result.problem);
  const { columns, rows, truncated } = result;
  const note = `Cut: these are only the first ${rows.length} rows, and the query has more. Aggregate or filter in SQL before you draw conclusions.`;
  const text = JSON.stringify({
    ...(truncated && { note }),
    rowCount: rows.length,
    columns,
    rows: rows.map((row) => Object.fromEntries(columns.map(({ name }, at) => [name, row[at]]))),
  });
  return { status: 'done', text, card: { kind: 'table', ...preview(result) } };
}

function preview({ columns, rows, truncated }: QueryResult): QueryResult {
  return {
    columns: columns
      .slice(0, CARD.columns)
      .map(({ name, type }) => ({ name: shorten(name), type: shorten(type) })),
    rows: rows
      .slice(0, CARD.rows)
      .map((row) =>
        row
          .slice(0, CARD.columns)
          .map((value) => (typeof value === 'string' ? shorten(value) : value)),
      ),
    truncated: truncated || rows.length > CARD.rows || columns.length > CARD.columns,
  };
}

function shorten(text: string): string {
  return clip(text, CARD.characters);
}
