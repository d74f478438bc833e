import { dirname } from 'node:path/posix';
import { isFolderMark, type ToolResult } from '@capstan/contracts';
import { throughOutages, type StoredFile } from '@capstan/store';
import { defineBuiltIn, failed, type BuiltIn } from '@capstan/tools';
import { z } from 'zod';
import { describeFile, describeSize, listed } from './describe-files.ts';
import { LIST_FILES, PATH, READ_FILE, WRITE_FILE } from './prompts.ts';
import { readPath } from './read-path.ts';
import { textPage } from './text-page.ts';
import { Workspace, type WorkspaceServices } from './workspace.ts';

const MAX_LISTED = 200;
const MAX_SUGGESTED = 20;
const IMAGE_NAME = /\.(png|jpe?g|gif|webp|bmp|tiff?)$/i;

export function listFilesTool(services: WorkspaceServices): BuiltIn {
  return defineBuiltIn({
    name: 'sandbox__list_files',
    description: LIST_FILES,
    hints: { readOnlyHint: true },
    input: z.strictObject({
      path: z.string().optional().describe('A folder. By default the whole workspace.'),
    }),
    async run({ path: given = '.' }, { threadId }) {
      const path = readPath(given);
      const workspace = await Workspace.open(services, threadId);
      const single = workspace.find(path);
      const files = single ? [single] : workspace.under(path);
      if (files.length === 0) return path ? notFound(workspace, path) : 'The workspace is empty.';
      const { diskBytes } = services.rules.limits;
      const used = `The workspace holds ${describeSize(workspace.bytes)} of ${describeSize(diskBytes)}.`;
      return `${listed(files.map(describeEntry).toSorted(), MAX_LISTED)}\n${used}`;
    },
  });
}

export function readFileTool(services: WorkspaceServices): BuiltIn {
  return defineBuiltIn({
    name: 'sandbox__read_file',
    description: READ_FILE,
    hints: { readOnlyHint: true },
    input: z.strictObject({
      path: z.string().describe(PATH),
      offset: z.int().min(0).optional().describe('The byte at which to begin.'),
    }),
    async run({ path: given, offset = 0 }, { threadId, signal }) {
      const path = readPath(given);
      const workspace = await Workspace.open(services, threadId);
      const file = workspace.find(path);
      if (!file) return notFound(workspace, path);
      return (await showImage(services, file, signal)) ?? showText(services, file, offset);
    },
  });
}

export function writeFileTool(services: WorkspaceServices): BuiltIn {
  return defineBuiltIn({
    name: 'sandbox__write_file',
    description: WRITE_FILE,
    hints: { idempotentHint: true, openWorldHint: false },
    input: z.strictObject({ path: z.string().describe(PATH), content: z.string() }),
    async run({ path: given, content }, { threadId, signal }) {
      const path = readPath(given);
      if (given.endsWith('/')) return failed(`Nothing was written: "${path}/" names a folder.`);
      const workspace = await Workspace.open(services, threadId);
      const bytes = Buffer.from(content);
      const objection = objectionToWrite(workspace, path, bytes.length);
      if (objection) return failed(`Nothing was written: ${objection}.`);
      const blob = await throughOutages(() => services.store.blobs.put(bytes));
      const file = { ...blob, path, executable: workspace.find(path)?.executable };
      const marks = workspace.files
        .map((entry) => entry.path)
        .filter((mark) => isFolderMark(mark) && path.startsWith(`${dirname(mark)}/`));
      return { status: 'done', ...(await workspace.change([file], marks, signal)) };
    },
  });
}

function objectionToWrite(workspace: Workspace, path: string, size: number): string | undefined {
  if (path === '' || workspace.under(path).length > 0) return `"${path || '.'}" is a folder`;
  const above = workspace.files.find((file) => path.startsWith(`${file.path}/`));
  if (above) return `"${above.path}" is a file, not a folder`;
  const bytes = workspace.bytes - (workspace.find(path)?.size ?? 0) + size;
  if (bytes <= workspace.maxBytes) return undefined;
  return `the workspace would pass its quota of ${describeSize(workspace.maxBytes)}`;
}

function describeEntry(file: StoredFile): string {
  return isFolderMark(file.path) ? `${dirname(file.path)}/ (empty folder)` : describeFile(file);
}

function notFound(workspace: Workspace, path: string): ToolResult {
  const inside = workspace.under(path);
  const [fault, files] =
    path && inside.length > 0
      ? [`"${path}" is a folder. It`, inside]
      : [`There is nothing at "${path}". The workspace`, workspace.files];
  if (files.length === 0) return failed(`${fault} is empty.`);
  return failed(`${fault} holds:\n${listed(files.map(describeEntry), MAX_SUGGESTED)}`);
}

async function showImage(
  services: WorkspaceServices,
  file: StoredFile,
  signal: AbortSignal,
): Promise<ToolResult | undefined> {
  const isUnread = !file.reading && IMAGE_NAME.test(file.path);
  const { reading, parts } = (isUnread && (await services.read(file, signal))) || file;
  if (reading?.kind !== 'image' || !parts[0]) return undefined;
  const data = (await services.store.blobs.read(parts[0])).toString('base64');
  const images = [{ mimeType: reading.mimeType, data }];
  return { status: 'done', text: describeFile({ ...file, reading }), images };
}

async function showText(
  { store }: WorkspaceServices,
  file: StoredFile,
  offset: number,
): Promise<string | ToolResult> {
  if (file.size === 0) return `${file.path} is empty.`;
  if (offset >= file.size) return failed(`${file.path} has only ${file.size} bytes.`);
  const page =
    file.reading?.kind === 'document' && /\.(pdf|docx)$/i.test(file.path)
      ? undefined
      : await textPage(store.blobs.stream(file), offset);
  if (!page)
    return failed(
      `${describeFile(file)} is not UTF-8 text. Open it with another tool, or with code.`,
    );
  const remarks = [
    !page.isExact && '[Not all of it is UTF-8. Such bytes are shown as \uFFFD.]',
    page.end < file.size &&
      `[Bytes ${offset} to ${page.end} of ${file.size}. Go on with offset ${page.end}.]`,
  ];
  return [page.text, ...remarks.filter(Boolean)].join('\n');
}
