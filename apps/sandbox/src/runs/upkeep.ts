import { GONE_THREADS, type Settings } from '@capstan/contracts';
import { Runner } from '@capstan/runner';
import { Bus, Chores, SETTINGS } from '@capstan/service';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';

const SWEEP_MS = 2000;
const ASK_MS = 5000;
const THREADS_AT_ONCE = 1000;

/** Ends forsaken runs, and clears the disk of what is no longer wanted. */
@Injectable()
export class Upkeep implements OnApplicationBootstrap {
  constructor(
    private readonly runner: Runner,
    private readonly bus: Bus,
    private readonly chores: Chores,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    this.chores.every(SWEEP_MS, 'sweep runs and the cache', () => this.runner.sweep());
    this.chores.every(SWEEP_MS, 'forget deleted threads', () => this.#forgetDeleted());
  }

  drain(): Promise<void> {
    const graceMs = Math.ceil(this.settings.CAPSTAN_SHUTDOWN_GRACE_SECONDS * 1000);
    return this.runner.drain(AbortSignal.timeout(graceMs));
  }

  async #forgetDeleted(): Promise<void> {
    const { threadIds } = this.runner;
    while (threadIds.length > 0) {
      const some = threadIds.splice(0, THREADS_AT_ONCE);
      // While no gateway answers, the next round is soon enough.
      const gone = await this.bus.request(GONE_THREADS, some, ASK_MS).catch(() => []);
      for (const threadId of gone) await this.runner.forget(threadId);
    }
  }
}
