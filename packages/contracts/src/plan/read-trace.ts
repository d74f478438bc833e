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
