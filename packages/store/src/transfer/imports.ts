import { hash, randomUUID } from 'node:crypto';
import {
  PROGRAM_VERSION,
  type ImportedThread,
  type PastThread,
  type TurnCommand,
} from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { storableText } from '../database/text.ts';

// Such a turn never runs, so it has no agent or profile, and may spend and do nothing.
const COMMAND: Omit<TurnCommand, 'message' | 'parentTurnId' | 'agent' | 'profile'> = {
  program: PROGRAM_VERSION,
  imported: true,
  files: [],
  budget: {
    usd: null,
    tokens: null,
    unpricedOnly: false,
    seconds: 0,
    calls: 0,
    onExhausted: 'stop',
  },
  permissions: [],
  interactive: false,
  skipApprovals: false,
};

export class Imports {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Stores a chat whole or not at all, and only once for a person and an agent. */
  async add(ownerId: string, agentId: string, past: PastThread): Promise<ImportedThread> {
    const { turns } = past;
    const positions = new Map<string | null, number>(turns.map(({ id }, at) => [id, at]));
    const head = positions.get(past.headId);
    const thread = {
      id: randomUUID(),
      owner_id: ownerId,
      agent: agentId,
      title: storableText(past.title),
      pinned: past.pinned,
      archived: past.archived,
      folder: past.folder && storableText(past.folder),
      head: head === turns.length - 1 ? null : head,
      client_key: hash('sha256', JSON.stringify([ownerId, agentId, 'import', past.digest])),
      created_at: past.createdAt,
      updated_at: past.updatedAt,
    };
    const places = turns.map(({ id, parentId, createdAt, transcript }) => ({
      id,
      parentId,
      follows: positions.get(parentId) ?? -1,
      status: transcript.status,
      at: createdAt,
    }));
    const entries = turns.flatMap(({ id: turnId, surfaceEntries }) =>
      surfaceEntries.map(({ callKey, entry }, position) => ({
        place: { turnId, position, callKey },
        entry,
      })),
    );
    const id = await this.#database.call<string>('import_thread', [
      JSON.stringify(thread),
      JSON.stringify(places),
      turns.map(({ message }) => JSON.stringify(message)),
      turns.map(({ transcript }) => JSON.stringify(transcript)),
      JSON.stringify(COMMAND),
      JSON.stringify(entries.map(({ place }) => place)),
      entries.map(({ entry }) => JSON.stringify(entry)),
    ]);
    return { id, title: thread.title, outcome: id === thread.id ? 'created' : 'existing' };
  }
}
