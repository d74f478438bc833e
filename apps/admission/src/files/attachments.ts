import type { WorkspaceFile } from '@capstan/contracts';
import type { Store } from '@capstan/store';
import { invalid, type ProblemError } from '../http/problem.ts';
import { shown } from './workspace-files.ts';

/** Why a message cannot name these files, if it cannot. */
export async function attachmentProblem(
  store: Store,
  threadId: string,
  ids: string[] = [],
): Promise<ProblemError | undefined> {
  if (ids.length === 0) return undefined;
  const kept = new Set((await store.files.versions(threadId)).map(({ id }) => id));
  const missing = ids.find((id) => !kept.has(id.toLowerCase()));
  return missing ? invalid(`files: this thread has no file with the id ${missing}.`) : undefined;
}

/** By turn id: the files that its message named, or else the uploads since the message before. */
export async function attachmentsOf(
  store: Store,
  threadId: string,
  turnIds: string[],
): Promise<Map<string, WorkspaceFile[]>> {
  const files = (await store.files.versions(threadId)).map(shown);
  if (files.length === 0) return new Map();
  const sends = await store.turns.sends(threadId, turnIds);
  return new Map(
    sends.map(({ turnId, named, since, at }) => {
      const isNew = ({ origin, createdAt }: WorkspaceFile): boolean =>
        origin === 'upload' && createdAt > since && createdAt <= at;
      return [turnId, files.filter((file) => (named ? named.includes(file.id) : isNew(file)))];
    }),
  );
}
