import type { ToolPart } from '@capstan/client';
import { parseStructure } from '../answer/describe-tool.ts';

interface CodeArgument {
  argument: string;
  title: string;
  language?: string;
}

const SQL = { argument: 'sql', title: 'SQL', language: 'sql' };

const CODE_ARGUMENTS = new Map<string, CodeArgument>([
  ['sandbox__run_python', { argument: 'code', title: 'Code', language: 'python' }],
  ['sandbox__run_bash', { argument: 'command', title: 'Command', language: 'bash' }],
  ['sandbox__write_file', { argument: 'content', title: 'Content' }],
  ['data__query', SQL],
  ['data__validate', SQL],
  ['data__explain', SQL],
]);

interface SourceCode extends CodeArgument {
  code: string;
  /** The call's other arguments. */
  rest: Record<string, unknown>;
}

/** The argument of a call that is a program, if it has one. */
export function sourceCodeIn(tool: string, args: object = {}): SourceCode | undefined {
  const known = CODE_ARGUMENTS.get(tool);
  if (!known) return undefined;
  const { [known.argument]: code, ...rest } = args as Record<string, unknown>;
  return typeof code === 'string' ? { ...known, code, rest } : undefined;
}

export function sourceCodeOf(part: Pick<ToolPart, 'name' | 'arguments'>): SourceCode | undefined {
  return sourceCodeIn(part.name, parseStructure(part.arguments));
}
