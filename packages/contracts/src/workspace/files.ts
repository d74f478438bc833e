import { z } from 'zod';

export const MAX_UPLOAD_BYTES = 100 * 1024 * 1024;

/** Content in the store, under the SHA-256 of its bytes. */
export const blobRefSchema = z.object({ hash: z.string().regex(/^[\da-f]{64}$/), size: z.int() });
export type BlobRef = z.infer<typeof blobRefSchema>;

/** `type` is DuckDB's name for it. */
export const columnSchema = z.object({ name: z.string(), type: z.string() });
export type Column = z.infer<typeof columnSchema>;

const columnProfileSchema = columnSchema.extend({
  nulls: z.int(),
  min: z.string().optional(),
  max: z.string().optional(),
  examples: z.array(z.string()),
});
export type ColumnProfile = z.infer<typeof columnProfileSchema>;

export const tableProfileSchema = z.object({
  /** Its name in SQL. */
  name: z.string(),
  sheet: z.string().optional(),
  columns: z.array(columnProfileSchema),
  rows: z.int(),
});
export type TableProfile = z.infer<typeof tableProfileSchema>;

/** What was assumed, left out or found ambiguous, each as a sentence that names the cause. */
const notes = z.array(z.string());

/** What a file turned out to hold. */
export const readingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('tables'), tables: z.array(tableProfileSchema), notes }),
  z.object({ kind: z.literal('document'), pages: z.int(), characters: z.int(), notes }),
  z.object({
    kind: z.literal('image'),
    /** That of its part, which is the copy that models get. */
    mimeType: z.enum(['image/png', 'image/jpeg', 'image/gif', 'image/webp']),
    width: z.int(),
    height: z.int(),
    notes,
  }),
  z.object({ kind: z.literal('other') }),
  z.object({ kind: z.literal('unreadable'), reason: z.string() }),
]);
export type Reading = z.infer<typeof readingSchema>;

/** Settles what a table leaves ambiguous. */
export const readOptionsSchema = z.strictObject({
  dateOrder: z.enum(['dmy', 'mdy']).optional(),
  decimalMark: z.enum(['.', ',']).optional(),
});
export type ReadOptions = z.infer<typeof readOptionsSchema>;

/** A file with its reading, and the parts that were made of it. */
export interface ReadFile {
  reading: Reading;
  /** A Parquet file for each table, a JSON list of a document's pages, or an image for models. */
  parts: BlobRef[];
}

/** `result` is a tool's result that was too large to show, and `trace` is all that a try did. */
export type FileOrigin = 'upload' | 'tool' | 'result' | 'trace';

/** Names one version of a file. The id keeps serving that content after the path has changed. */
export const fileRefSchema = z.object({ id: z.string(), path: z.string(), size: z.int() });
export type FileRef = z.infer<typeof fileRefSchema>;

export interface NewFile extends FileRef, BlobRef, Partial<ReadFile> {
  origin: FileOrigin;
  executable?: boolean;
}

export type FileChange = NewFile | { path: string; deleted: true };

export interface WorkspaceFile extends FileRef {
  origin: FileOrigin;
  /** False once the path has been deleted, or holds a later version. */
  current: boolean;
  createdAt: string;
  reading?: Reading;
  /** The first of its tables. */
  table?: TableProfile;
}

/** A table and the Parquet file that holds it. */
export interface StoredTable extends TableProfile, BlobRef {}

/** Earlier versions of files do not count: they give way when room is needed. */
export interface WorkspaceUsage {
  usedBytes: number;
  quotaBytes: number;
}

export function quotaBytes(settings: { CAPSTAN_WORKSPACE_MB: number }): number {
  return Math.floor(settings.CAPSTAN_WORKSPACE_MB * 1024 * 1024);
}
