import type { ModelResult, ToolDefinition } from '../journal/model.ts';
import type { ToolOutcome } from '../journal/tool.ts';

/** Offered to a step's second and later tries, whatever its agent is granted. */
export const READ_TRACE: ToolDefinition = {
  name: 'read_trace',
  description:
    'Reads what your earlier tries at this step wrote, called and got back, in full and a page at a time.',
  inputSchema: {
    type: 'object',
    properties: {
      page: { type: 'integer', minimum: 1, description: 'Counts from 1, the default.' },
    },
  },
};

/** A journal row of an earlier try. A refused call's `request` is the model's own text. */
export type TraceRow = { try: number } & (
  | { kind: 'model'; result: ModelResult }
  | { kind: 'tool'; name: string; request: unknown; result: ToolOutcome | null }
);

/** All that these rows wrote, called and got back. */
export function describeTrace(rows: TraceRow[]): string {
  return rows.flatMap(entryOf).join('\n\n') || 'Nothing was written or called.';
}

function entryOf(row: TraceRow): string[] {
  if (row.kind === 'model') {
    const text = 'reply' in row.result ? row.result.reply.message.text : '';
    return /\S/.test(text) ? [`Try ${row.try} wrote:\n${text}`] : [];
  }
  // Its result is only a copy of an earlier try's trace.
  if (row.name === READ_TRACE.name) return [];
  const { request, result } = row;
  const args = typeof request === 'string' ? request : JSON.stringify(request);
  const outcome = result ? `Result (${result.status}):\n${result.text}` : 'It has no result.';
  return [`Try ${row.try} called ${row.name} with ${args}\n${outcome}`];
}
