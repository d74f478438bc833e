import {
  describeIssues,
  type Confirmation,
  type ListedTool,
  type Parking,
  type Resumption,
  type ToolHints,
  type ToolOutcome,
  type TraceRow,
} from '@capstan/contracts';
import { z } from 'zod';
import { failed } from '../outcome.ts';
import { messageOf } from '../text.ts';

export interface Surroundings {
  now: () => Date;
  resume?: Resumption;
  /** Loads what the earlier tries of the caller's step did. */
  trace?: () => Promise<TraceRow[]>;
}

export interface BuiltIn {
  tool: ListedTool;
  run(
    args: Record<string, unknown>,
    surroundings: Surroundings,
  ): ToolOutcome | Parking | Promise<ToolOutcome>;
}

interface Definition<Args> {
  name: `${string}__${string}`;
  description: string;
  hints: ToolHints;
  /** Without this, only a read-only tool is offered. */
  confirmation?: Exclude<Confirmation, 'none'>;
  input: z.ZodType<Args>;
  /** The message of an error that it throws goes to the model. */
  run: (args: Args, surroundings: Surroundings) => string;
}

export function defineBuiltIn<Args>({ input, run, ...tool }: Definition<Args>): BuiltIn {
  const { $schema: _dialect, ...inputSchema } = z.toJSONSchema(input, {
    io: 'input',
    // llama.cpp unrolls a length into its grammar, and drops a grammar that grows too large.
    override({ jsonSchema }) {
      delete jsonSchema.maxLength;
    },
  });
  return {
    tool: { ...tool, inputSchema },
    run(args, surroundings) {
      const parsed = input.safeParse(args);
      if (!parsed.success) return failed(describeIssues(parsed.error.issues));
      try {
        return { status: 'done', text: run(parsed.data, surroundings) };
      } catch (error) {
        return failed(messageOf(error));
      }
    },
  };
}
