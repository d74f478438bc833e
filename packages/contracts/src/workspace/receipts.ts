import { clip } from '../context/cut-text.ts';
import type { ToolDefinition } from '../journal/model.ts';
import type { BlobRef, ColumnProfile, FileOrigin, Reading, TableProfile } from './files.ts';

/** A longer result is kept as a file, and its model gets a receipt. */
export const MAX_RESULT_CHARACTERS = 40_000;

/** Offered once a model has been shown the receipt of a result or a trace, whatever its agent is granted. */
export const READ_RESULT: ToolDefinition = {
  name: 'read_result',
  description:
    "Reads a tool's result or a step's trace that was kept as a file, a page at a time, or finds the pages that hold a text.",
  inputSchema: {
    type: 'object',
    properties: {
      path: { type: 'string', description: 'As its receipt gives it.' },
      page: { type: 'integer', minimum: 1, description: 'Counts from 1, the default.' },
      find: { type: 'string', description: 'Lists the places of this text, from `page` on.' },
    },
    required: ['path'],
  },
};

/** What a model is told of a file, in place of its content. */
export interface Receipt {
  path: string;
  bytes: number;
  origin: FileOrigin;
  kind?: Reading['kind'];
  [fact: string]: unknown;
}

/** A version of a file, as one message told a model of it. */
export interface ListedFile {
  id: string;
  /** Changes whenever what a model was told stops being true. */
  version: string;
  receipt: Receipt;
  /** The part that goes with the message: a document's pages, or an image. */
  content?: BlobRef;
}

/** The files that one message tells a model of. It is kept in the journal, and holds no file's content. */
export interface FileListing {
  files: ListedFile[];
  /** The versions that there was no room for. */
  unlisted: string[];
  /** Paths that the model was told of, and that are no longer there. */
  gone: string[];
  /** Whether the workspace holds anything for `read_result` to read. */
  hasReceipts: boolean;
}

/** The key of the `FileListing` that goes with a turn's own message. */
export const FILES_KEY = 'read/files';

/** How much a receipt says, from the most to the least. */
const RECEIPT_DETAILS = [
  { tables: 20, columns: 60, profile: true, notes: 12 },
  { tables: 20, columns: 60, profile: false, notes: 12 },
  { tables: 5, columns: 12, profile: false, notes: 3 },
  { tables: 1, columns: 0, profile: false, notes: 0 },
] as const;
type Detail = (typeof RECEIPT_DETAILS)[number];

const CHARACTERS = { value: 40, note: 500 };
const EXAMPLES = 3;

interface Described {
  path: string;
  size: number;
  origin: FileOrigin;
  reading?: Reading;
}

/** The fullest receipt that fits in `room` characters, or else the shortest. */
export function receiptOf({ path, size, origin, reading }: Described, room: number): Receipt {
  let receipt: Receipt = { path, bytes: size, origin };
  if (!reading) return receipt;
  for (const detail of RECEIPT_DETAILS) {
    receipt = { path, bytes: size, origin, kind: reading.kind, ...factsOf(reading, detail) };
    if (inertJson(receipt).length <= room) break;
  }
  return receipt;
}

/** One line of JSON without `<`, so that nothing in it can close a fence. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', String.raw`\u003c`);
}

function factsOf(reading: Reading, detail: Detail): Record<string, unknown> {
  if (reading.kind === 'other') return {};
  if (reading.kind === 'unreadable') return { reason: clip(reading.reason, CHARACTERS.note) };
  const notes = reading.notes.map((note) => clip(note, CHARACTERS.note));
  const noted = firstOf('notes', notes, detail.notes);
  switch (reading.kind) {
    case 'tables': {
      const tables = reading.tables.map((table) => tableFacts(table, detail));
      return { ...firstOf('tables', tables, detail.tables), ...noted };
    }
    case 'document':
      return { pages: reading.pages, characters: reading.characters, ...noted };
    case 'image':
      return { mimeType: reading.mimeType, width: reading.width, height: reading.height, ...noted };
  }
}

function tableFacts({ name, sheet, rows, columns }: TableProfile, detail: Detail): object {
  const described = columns.map((column) =>
    detail.profile ? columnFacts(column) : { name: column.name, type: column.type },
  );
  return { name, sheet, rows, ...firstOf('columns', described, detail.columns) };
}

function columnFacts({ name, type, nulls, min, max, examples }: ColumnProfile): object {
  const short = (value?: string): string | undefined => value && clip(value, CHARACTERS.value);
  return {
    name,
    type,
    nulls,
    min: short(min),
    max: short(max),
    examples: examples.slice(0, EXAMPLES).map(short),
  };
}

function firstOf(field: string, items: unknown[], count: number): Record<string, unknown> {
  const kept = items.slice(0, count);
  return {
    ...(kept.length > 0 && { [field]: kept }),
    ...(items.length > count && { [`${field}LeftOut`]: items.length - count }),
  };
}
