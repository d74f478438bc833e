import { clip, type QueryResult, type SqlValue, type ToolResult } from '@capstan/contracts';
import { failed } from '@capstan/tools';
import { MAX_RESULT_BYTES, type QueryProblem } from '../engine.ts';

/** The most rows that a tool returns. */
export const MAX_ROWS = 10_000;

const CARD = { rows: 20, columns: 30, characters: 200 };

export function toolResultOf(result: QueryResult | QueryProblem): ToolResult {
  if ('problem' in result) return failed(result.problem);
  const names = result.columns.map(({ name }) => JSON.stringify(name));
  // By hand, since an object would move a column named "2027" to the front.
  const record = (values: SqlValue[]): string =>
    `{${names.map((name, index) => `${name}:${JSON.stringify(values[index])}`).join(',')}}`;

  // Each row repeats the names, which the engine's limit has not counted.
  const records: string[] = [];
  let room = 2 * MAX_RESULT_BYTES;
  for (const row of result.rows) {
    const written = record(row);
    room -= written.length;
    if (room < 0) break;
    records.push(written);
  }
  const truncated = result.truncated || records.length < result.rows.length;
  const note = `Cut: these are only the first ${records.length} rows, and the query has more. Aggregate or filter in SQL before you draw conclusions.`;
  const fields = [
    ...(truncated ? [`"note":${JSON.stringify(note)}`] : []),
    `"rowCount":${records.length}`,
    `"types":${record(result.columns.map(({ type }) => type))}`,
    `"rows":[${records.join(',')}]`,
  ];
  const card = { kind: 'table' as const, ...preview({ ...result, truncated }) };
  return { status: 'done', text: `{${fields.join(',')}}`, card };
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
