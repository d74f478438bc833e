import { throughOutages, type JournalRow, type Store } from '@capstan/store';
import type { Attempt } from '../attempt/attempt.ts';
import { Halt } from '../attempt/halt.ts';

/** An attempt's view of its job's finished rows. Keys here are whole, from the job's root. */
export class Records {
  readonly #store: Store;
  readonly #attempt: Attempt;
  readonly #replayed: Map<string, unknown>;

  constructor(store: Store, attempt: Attempt, finished: JournalRow[]) {
    this.#store = store;
    this.#attempt = attempt;
    this.#replayed = new Map(finished.map((row) => [row.key, row.result]));
  }

  /** The result that an earlier attempt at this scope left. */
  replayed(key: string): unknown {
    return this.#replayed.get(key);
  }

  /** The result as it stands now, whoever wrote it. */
  async find(key: string): Promise<unknown> {
    const row = await throughOutages(() => this.#store.calls.find(this.#attempt.fence.jobId, key));
    return row?.result ?? undefined;
  }

  /** `finish` must see to it that the key has a finished row. */
  async resultOf<Result>(key: string, finish: () => Promise<unknown>): Promise<Result> {
    if (this.#replayed.has(key)) return this.#replayed.get(key) as Result;
    await finish();
    const result = await this.find(key);
    // A finished row loses its result only when its thread is deleted, which ends the turn first.
    if (result === undefined) throw new Halt('fenced');
    return result as Result;
  }

  /** Looks at live state once. Every replay sees what the first look saw. */
  async read<Result extends object>(
    key: string,
    name: string,
    look: () => Promise<Result>,
  ): Promise<Result> {
    if (this.#replayed.has(key)) return this.#replayed.get(key) as Result;
    const result = await throughOutages(look);
    const outcome = await throughOutages(() =>
      this.#store.calls.recordRead(this.#attempt.fence, { key, name, result }),
    );
    if (outcome !== 'finished') throw new Halt(outcome);
    return result;
  }
}
