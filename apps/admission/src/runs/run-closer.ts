import { runEnding } from '@capstan/schedules';
import { Store, type IdleRun } from '@capstan/store';
import { Injectable } from '@nestjs/common';

@Injectable()
export class RunCloser {
  constructor(private readonly store: Store) {}

  /** Sums up a run whose work is over. Of several replicas, only the first one's word counts. */
  async close({ id, threadId }: IdleRun): Promise<void> {
    const { runs } = this.store;
    const turns = threadId ? await runs.transcripts(threadId) : [];
    const [hops, refusedTools] = await Promise.all([
      turns[0] ? this.store.hops.ofTurn(turns[0].turnId) : [],
      runs.unapprovedTools(id),
    ]);
    const transcripts = turns.map(({ transcript }) => transcript);
    await runs.end(id, runEnding({ transcripts, hops, refusedTools }));
  }
}
