import { Reconciler, TemporalSchedules } from '@capstan/schedules';
import { Chores } from '@capstan/service';
import { Store } from '@capstan/store';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Client } from '@temporalio/client';

const WRITE_MS = 500;
const COMPARE_MS = 60_000;

/** Keeps Temporal's schedules in step with the database's. No request waits for Temporal. */
@Injectable()
export class ScheduleAlarms implements OnApplicationBootstrap {
  readonly #temporal: TemporalSchedules;
  readonly #reconciler: Reconciler;

  constructor(
    private readonly chores: Chores,
    store: Store,
    client: Client,
  ) {
    this.#temporal = new TemporalSchedules(client);
    this.#reconciler = new Reconciler(store, this.#temporal);
  }

  onApplicationBootstrap(): void {
    const { chores } = this;
    chores.every(WRITE_MS, 'copy schedules to Temporal', () => this.#reconciler.writeStale());
    chores.every(COMPARE_MS, "compare Temporal's schedules", () => this.#reconciler.compare());
  }

  /** For a schedule that was deleted. If this fails, the next comparison finds its copy. */
  forget(id: string): void {
    this.#temporal.remove(id).catch(() => undefined);
  }
}
