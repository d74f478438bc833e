import {
  excerpt,
  inertJson,
  READ_RESULT,
  type FileListing,
  type ListedFile,
  type ModelMessage,
  type ToolDefinition,
  type UploadedImage,
} from '@capstan/contracts';
import { FENCE_START, filesNote, NOTE_START, type Advice } from './prompts.ts';

/** A listing as it goes into a prompt. */
export interface ShownFiles {
  /** Follows a message's own text. Empty if there is nothing to tell. */
  note: string;
  images: UploadedImage[];
  /** The paths of images that the note names, and that are not attached. */
  unshownImages: string[];
  /** Whether to offer `read_result`. */
  hasReceipts: boolean;
}

export const NO_FILES: ShownFiles = { note: '', images: [], unshownImages: [], hasReceipts: false };

/** `contents` holds the parts that the listing attaches, by file id. Any may be missing. */
export function showFiles(listing: FileListing, contents: Map<string, Buffer>): ShownFiles {
  const { files, unlisted, gone, hasReceipts } = listing;
  const lines = [
    ...files.map((file) => lineOf(file, contents.get(file.id))),
    ...gone.map((path) => ({ path, deleted: true })),
    ...(unlisted.length > 0 ? [{ filesLeftOut: unlisted.length }] : []),
  ];
  const unshown = files.filter(({ id }) => !contents.has(id)).map(({ receipt }) => receipt);
  const unshownImages = unshown.filter(({ kind }) => kind === 'image').map(({ path }) => path);
  const topics: [Advice, boolean][] = [
    ['tables', files.some(({ receipt }) => receipt.kind === 'tables')],
    ['notes', files.some(({ receipt }) => 'notes' in receipt)],
    ['longText', unshown.some(({ kind, characters }) => kind === 'document' && characters !== 0)],
    ['unshownImage', unshownImages.length > 0],
  ];
  const advice = topics.filter(([, applies]) => applies).map(([topic]) => topic);
  return {
    note: lines.length > 0 ? filesNote(lines.map(inertJson), advice) : '',
    images: files.flatMap((file) => imageOf(file, contents.get(file.id)) ?? []),
    unshownImages,
    hasReceipts,
  };
}

export function withFiles({ text }: { text: string }, { note, images }: ShownFiles): ModelMessage {
  return { role: 'user', text: text + note, ...(images.length > 0 && { images }) };
}

/** A message's text as the person wrote it. */
export function withoutFiles(text: string): string {
  return text.split(NOTE_START, 1)[0] ?? text;
}

/** Cuts a message's text, but never the fence that its files stand in. */
export function shortenMessage(text: string, maxCharacters: number): string {
  const at = text.lastIndexOf(FENCE_START);
  if (at < 0) return excerpt(text, maxCharacters);
  const [own, files] = [text.slice(0, at), text.slice(at + FENCE_START.length)];
  return excerpt(own, maxCharacters) + FENCE_START + excerpt(files, maxCharacters);
}

/** It always comes last, so a list of tools that has it stays the same for the rest of its thread. */
export function withResultReader(tools: ToolDefinition[]): ToolDefinition[] {
  return [...tools.filter(({ name }) => name !== READ_RESULT.name), READ_RESULT];
}

function lineOf({ receipt }: ListedFile, content?: Buffer): object {
  if (receipt.kind === 'image') return { ...receipt, attached: content !== undefined };
  return content ? { ...receipt, textOfPages: JSON.parse(String(content)) as unknown } : receipt;
}

function imageOf({ receipt }: ListedFile, content?: Buffer): UploadedImage | undefined {
  if (receipt.kind !== 'image' || !content) return undefined;
  const mimeType = receipt.mimeType as UploadedImage['mimeType'];
  return { path: receipt.path, mimeType, data: content.toString('base64') };
}
