import type { Store } from '@capstan/store';
import { LATE_AFTER_MS } from '../times/due.ts';
import { planAlarms } from './plan-alarms.ts';
import type { TemporalSchedules } from './temporal-schedules.ts';

const COPIES_PER_PASS = 20;
/** How long a copy waits after a write that failed, and between writes while its schedule is late. */
const RETRY_MS = 15_000;

/** Makes Temporal's schedules follow the database's. Any number of replicas may do so at once. */
export class Reconciler {
  readonly #store: Store;
  readonly #temporal: TemporalSchedules;

  constructor(store: Store, temporal: TemporalSchedules) {
    this.#store = store;
    this.#temporal = temporal;
  }

  /** Writes the copies of schedules that are new, changed or late, or whose listed times run low. */
  async writeStale(): Promise<void> {
    const ids = await this.#store.scheduleCopies.claimStale({
      limit: COPIES_PER_PASS,
      lateAfterMs: LATE_AFTER_MS,
      retryMs: RETRY_MS,
    });
    const writes = await Promise.allSettled(ids.map((id) => this.#write(id)));
    const failure = writes.find((write) => write.status === 'rejected');
    if (failure) throw failure.reason;
  }

  /** Finds what happened behind the database's back: copies that were lost, paused or left over. */
  async compare(): Promise<void> {
    // In this order, a copy without a row cannot be that of a schedule which was just made.
    const copies = await this.#temporal.list();
    const rows = await this.#store.scheduleCopies.wanted();

    const pauses = new Map(copies.map(({ id, paused }) => [id, paused]));
    const astray = rows.filter(({ id, paused }) => pauses.get(id) !== paused);
    await this.#store.scheduleCopies.markStale(astray.map(({ id }) => id));

    const kept = new Set(rows.map(({ id }) => id));
    for (const { id } of copies) if (!kept.has(id)) await this.#temporal.remove(id);
  }

  async #write(id: string): Promise<void> {
    const schedule = await this.#store.schedules.find(id);
    if (!schedule) return;
    const { spec, renewAt } = planAlarms(schedule, new Date());
    await this.#temporal.write({ id, paused: !schedule.enabled }, spec);

    // Temporal does not ring for a time that passed before it had the copy.
    const isOverdue = schedule.dueAt !== null && schedule.dueAt <= new Date();
    if (isOverdue) await this.#temporal.ring(id);
    const againAt = isOverdue ? new Date(Date.now() + RETRY_MS) : renewAt;
    await this.#store.scheduleCopies.markWritten(schedule, againAt);
  }
}
