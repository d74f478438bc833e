import { z } from 'zod';
import type { Transcript } from '../log/transcript.ts';

export const importQuerySchema = z.object({
  /** The agent that the chats go on with, by its id or name. Default: each one's own, or else the first. */
  agent: z.string().min(1).max(64).optional(),
});
export type ImportQuery = z.infer<typeof importQuerySchema>;

/** The files of a ChatGPT export that hold its chats. A large one has several, which are numbered. */
export function holdsConversations(path: string): boolean {
  return /(^|[/\\])conversations(-\d+)?\.json$/i.test(path);
}

export interface ImportedThread {
  id: string;
  title: string;
  /** `existing` if the very same chat was imported before, and is still there. */
  outcome: 'created' | 'existing';
}

export interface SkippedThread {
  /** Its place in the file, counting from 1. */
  position: number;
  title: string;
  reason: string;
}

export interface ImportReport {
  threads: ImportedThread[];
  skipped: SkippedThread[];
}

export interface PastTurn {
  id: string;
  parentId: string | null;
  createdAt: Date;
  message: string;
  transcript: Transcript;
  /** What happened to surfaces in it, in order. */
  surfaceEntries: { callKey: string | null; entry: object }[];
}

/** A chat that took place elsewhere, ready to be stored. Each turn comes after its parent. */
export interface PastThread {
  /** The same whenever the same chat is read. */
  digest: string;
  title: string;
  pinned: boolean;
  archived: boolean;
  /** A name. The folder is made if its owner has none of it. */
  folder?: string;
  createdAt: Date;
  updatedAt: Date;
  headId: string | null;
  turns: PastTurn[];
}
