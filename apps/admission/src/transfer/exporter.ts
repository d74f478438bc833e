import { EMPTY_TRANSCRIPT, type Actor, type ExportedThread, type Thread } from '@capstan/contracts';
import { foldLog } from '@capstan/journal';
import { Store } from '@capstan/store';
import { exportTurn } from '@capstan/transfer';
import { Injectable } from '@nestjs/common';
import { attachmentsOf } from '../files/attachments.ts';

@Injectable()
export class Exporter {
  constructor(private readonly store: Store) {}

  async one(thread: Thread): Promise<ExportedThread> {
    const { id, title, agent, pinned, archived, createdAt, updatedAt } = thread;
    const folder = await this.store.exports.folderName(thread);
    const stored = await this.store.exports.turns(id);
    const turnIds = stored.map((turn) => turn.id);
    const attachments = await attachmentsOf(this.store, id, turnIds);
    const turns = await Promise.all(
      stored.map(async (turn) => {
        const live = turn.status === 'running' ? await foldLog(this.store, turn.id) : undefined;
        const { status, transcript } = live ?? turn;
        return exportTurn({
          ...turn,
          createdAt: turn.createdAt.toISOString(),
          origin: turn.origin ?? undefined,
          files: attachments.get(turn.id)?.map(({ path }) => path),
          surfaceValues: turn.settings.map(({ surfaceId, values }) => ({ surfaceId, values })),
          status,
          transcript: transcript ?? EMPTY_TRANSCRIPT,
        });
      }),
    );
    const headId = stored.find(({ isHead }) => isHead)?.id ?? null;
    return { id, title, agent, pinned, archived, folder, createdAt, updatedAt, headId, turns };
  }

  /** Resolves before the answer begins, so that an outage is still an error with a status. */
  async all(caller: Actor): Promise<AsyncGenerator<ExportedThread>> {
    return this.#each(await this.store.exports.threads(caller));
  }

  async *#each(threads: Thread[]): AsyncGenerator<ExportedThread> {
    for (const thread of threads) {
      const exported = await this.one(thread);
      if (exported.turns.length > 0) yield exported;
    }
  }
}
