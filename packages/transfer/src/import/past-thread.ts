import { hash, randomUUID } from 'node:crypto';
import {
  reasoningIdOf,
  threadChangeSchema,
  titleOf,
  type ExportedThread,
  type ExportedTurn,
  type PastThread,
  type PastTurn,
  type Transcript,
  type TranscriptPart,
} from '@capstan/contracts';
import { partsOf } from '../export/export-turn.ts';
import { replaySurfaces, type Surfaces } from './replay-surfaces.ts';

/** A chat that was read from a file, as it is stored: with ids of its own, and all of it over. */
export async function pastThread(thread: ExportedThread, now: Date): Promise<PastThread> {
  const made = new Map<string | null | undefined, { id: string; surfaces: Surfaces }>();
  const timeOf = (time: string | undefined): Date | undefined =>
    time ? new Date(Math.min(Math.max(Date.parse(time), 0), now.getTime())) : undefined;
  const createdAt = timeOf(thread.createdAt ?? thread.turns[0]?.createdAt) ?? now;

  const turns: PastTurn[] = [];
  for (const turn of thread.turns) {
    const parent = made.get(turn.parentId);
    const surfaces = parent?.surfaces ?? new Map();
    const { parts, entries, after } = await replaySurfaces(
      withIds(turn),
      turn.surfaceValues,
      surfaces,
    );
    const id = randomUUID();
    made.set(turn.id, { id, surfaces: after });
    turns.push({
      id,
      parentId: parent?.id ?? null,
      createdAt: timeOf(turn.createdAt) ?? createdAt,
      message: turn.message,
      transcript: transcriptOf(turn, parts),
      surfaceEntries: entries,
    });
  }
  return {
    digest: hash('sha256', JSON.stringify([thread.id, thread.turns])),
    title: titleFor(thread),
    pinned: thread.pinned,
    archived: thread.archived,
    folder: thread.folder,
    createdAt,
    updatedAt: timeOf(thread.updatedAt ?? thread.turns.at(-1)?.createdAt) ?? createdAt,
    headId: made.get(thread.headId ?? thread.turns.at(-1)?.id)?.id ?? null,
    turns,
  };
}

/** Its own, if a person could have given that. Otherwise one as a message would give. */
function titleFor({ title, turns }: ExportedThread): string {
  const own = threadChangeSchema.safeParse({ title }).data?.title;
  return own ?? (titleOf(title) || titleOf(turns[0]?.message ?? ''));
}

function transcriptOf({ status, error }: ExportedTurn, parts: TranscriptPart[]): Transcript {
  return {
    status: status === 'running' || status === 'paused' ? 'cancelled' : status,
    runOpen: false,
    parts,
    opaque: {},
    ...(error && { error }),
  };
}

/** Thoughts, a text and the calls after it are one reply of a model, and share its id. */
function withIds(turn: ExportedTurn): TranscriptPart[] {
  const order = ['reasoning', 'text', 'tool'];
  let messageId = randomUUID();
  let reached = -1;
  return partsOf(turn).map((part): TranscriptPart => {
    if (part.kind === 'notice') return { ...part, id: randomUUID() };
    const rank = order.indexOf(part.kind);
    if (rank <= reached && part.kind !== 'tool') messageId = randomUUID();
    reached = rank;
    if (part.kind === 'tool') {
      const { shown: _shown, ...call } = part;
      return { ...call, id: `call_${randomUUID().replaceAll('-', '')}`, messageId };
    }
    return {
      ...part,
      id: part.kind === 'text' ? messageId : reasoningIdOf(messageId),
      open: false,
    };
  });
}
