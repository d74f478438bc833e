import {
  excerpt,
  inertJson,
  MAX_RESULT_CHARACTERS,
  READ_RESULT,
  receiptOf,
  type ListedTool,
  type NewFile,
} from '@capstan/contracts';
import type { Data } from './find-data.ts';

const RECEIPT_CHARACTERS = 8000;

/** So much text around the data is shown whole, and needs no file. */
export const AROUND_CHARACTERS = 3000;

// A table's profile says more than its rows would. Its ends still hold a total, a cursor or a warning.
const PREVIEW_CHARACTERS = { table: 1200, text: 6000 };

/** What the model gets in place of a large result. The path comes first, since a plan's stages see only the start. */
export function receiptText(
  { content, around }: Data,
  files: NewFile[],
  offered: ListedTool[],
): string {
  const hasTable = files.some(({ reading }) => reading?.kind === 'tables');
  const isOffered = (name: string): boolean => offered.some((tool) => tool.name === name);
  const ways = [
    hasTable && isOffered('data__query') && 'data__query knows its tables by name.',
    isOffered('sandbox__run_python') && 'Code in the sandbox can open it.',
    `${READ_RESULT.name} reads and searches it by page.`,
  ];
  return [
    `This result is too large to show, so it is kept in the workspace. ${ways.filter(Boolean).join(' ')}`,
    ...files.map((file) => inertJson(receiptOf(file, RECEIPT_CHARACTERS))),
    ...(around ? ['Beside its data, it says:', excerpt(around, AROUND_CHARACTERS)] : []),
    'Its start and its end:',
    excerpt(content, PREVIEW_CHARACTERS[hasTable ? 'table' : 'text']),
  ].join('\n');
}

/** What the model gets of a large result for which no file could be written. */
export function unkeptText(text: string, cause: string): string {
  return `This result is too large to show whole, and is not kept as a file: ${cause}.\n${excerpt(text, MAX_RESULT_CHARACTERS)}`;
}
