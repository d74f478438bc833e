import { weigh } from '@capstan/memory';
import { nextTime } from '@capstan/schedules';
import { Chores, LOGGER, type Logger } from '@capstan/service';
import { NIGHTLY_KEY, Store, type Night } from '@capstan/store';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { ProblemError } from '../http/problem.ts';
import { Consolidator } from './consolidator.ts';

const PASS_MS = 2000;
const PEOPLE_PER_PASS = 10;
const HISTORY_DAYS = 365;

/**
 * Starts each person's nightly consolidation once, also if its time passed while Capstan was down.
 * Their old runs go at that time too.
 */
@Injectable()
export class NightPatrol implements OnApplicationBootstrap {
  constructor(
    private readonly store: Store,
    private readonly chores: Chores,
    private readonly consolidator: Consolidator,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.chores.every(PASS_MS, 'start nightly consolidations', async () => {
      const nights = await this.store.memoryUpkeep.dueNights(PEOPLE_PER_PASS);
      await Promise.all(nights.map((night) => this.#see(night)));
    });
  }

  async #see(night: Night): Promise<void> {
    const { userId, dueAt, settings, now } = night;
    if (dueAt && settings.nightly && (await this.#hasWork(userId)))
      await this.#start(userId, dueAt);
    await this.store.consolidations.expire(userId, HISTORY_DAYS);
    const { time, timeZone } = settings;
    const next = nextTime({ cadence: { kind: 'daily', time }, timeZone }, now);
    await this.store.memoryUpkeep.moveNight(night, next);
  }

  /** A night on which nothing could change costs nothing. */
  async #hasWork(userId: string): Promise<boolean> {
    const { enabled, settled, facts, settings, now } = await this.store.memoryUpkeep.read(userId);
    if (!enabled || facts.length === 0) return false;
    return !settled || weigh(facts, { ...settings, now }).some(({ due }) => due);
  }

  async #start(userId: string, dueAt: Date): Promise<void> {
    const user = await this.store.users.find(userId);
    if (!user || !(await this.store.rights.of(user)).includes('chat')) return;
    try {
      await this.consolidator.start(user, NIGHTLY_KEY + dueAt.toISOString(), { dryRun: false });
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      this.logger.info({ userId, reason: error.message }, 'Left out a nightly consolidation');
    }
  }
}
