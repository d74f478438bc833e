import { defaultProfile, type Me, type ScheduleDraft } from '@capstan/contracts';
import { draftOf } from '@capstan/schedules';
import { Store } from '@capstan/store';
import { Injectable } from '@nestjs/common';
import { ProblemError } from '../http/problem.ts';
import { ThreadKeeper } from '../threads/thread-keeper.ts';

const TURNS_READ = 100;

@Injectable()
export class ScheduleDrafts {
  constructor(
    private readonly store: Store,
    private readonly threads: ThreadKeeper,
  ) {}

  async from(caller: Me, threadId: string): Promise<ScheduleDraft> {
    const thread = await this.threads.own(caller, threadId);
    const { activeTurnId } = thread;
    if (activeTurnId) {
      const detail = 'This chat has not finished. Wait for its answer, or stop it.';
      throw new ProblemError(409, 'busy', detail, { activeTurnId });
    }
    const [turns, agent, { profiles }] = await Promise.all([
      this.store.turns.list(thread.id, 0, TURNS_READ),
      this.store.agents.find(thread.agentId),
      this.store.catalogue.read(),
    ]);
    const draft = draftOf(thread, turns, agent?.profile ?? defaultProfile(profiles)?.name);
    if (draft) return draft;
    const detail = 'None of your messages here has been answered, so there is nothing to repeat.';
    throw new ProblemError(409, 'nothing_to_repeat', detail);
  }
}
