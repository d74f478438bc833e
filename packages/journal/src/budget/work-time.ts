import { legBounds, WORK_SHARE, type Leg, type Shortfall } from '@capstan/contracts';

const MOST_HELD_BACK_SECONDS = 120;

/** The part of a turn's time that work may use. The rest is held back for the answer. */
export class WorkTime {
  /** Aborts when it is over. */
  readonly over: AbortSignal;
  readonly #seconds: number;
  readonly #heldBack: number;

  /** `seconds` is what the whole turn is allowed. A later leg has only what is left of it. */
  constructor(leg: Leg, seconds: number) {
    this.#seconds = seconds;
    this.#heldBack = Math.min(seconds * (1 - WORK_SHARE), MOST_HELD_BACK_SECONDS);
    const leftMs = Math.ceil(legBounds(leg).workUntil - this.#heldBack * 1000 - Date.now());
    this.over = leftMs > 0 ? AbortSignal.timeout(leftMs) : AbortSignal.abort();
  }

  get shortfall(): Shortfall {
    const limit = this.#seconds;
    return {
      unit: 'seconds',
      limit,
      spent: limit - this.#heldBack,
      needed: 0,
      available: 0,
      calls: 0,
    };
  }

  /** Runs something that waits, until `signal` aborts or it is `late`. */
  async within<T>(
    signal: AbortSignal,
    wait: (signal: AbortSignal) => Promise<T>,
  ): Promise<T | 'late'> {
    try {
      return await wait(AbortSignal.any([signal, this.over]));
    } catch (error) {
      if (this.over.aborted && error === this.over.reason) return 'late';
      throw error;
    }
  }
}
