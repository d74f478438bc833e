import { legBounds, WORK_SHARE, type Leg, type Shortfall, type StepTry } from '@capstan/contracts';

const MOST_HELD_BACK_SECONDS = 120;

/** The part of a turn's or a step's time that work may use. The rest is held back for the answer. */
export class WorkTime {
  /** In epoch milliseconds. */
  readonly overAt: number;
  /** Aborts when it is over. */
  readonly over: AbortSignal;
  readonly shortfall: Shortfall;

  private constructor(overAt: number, limit: number, ofStep?: boolean) {
    const leftMs = Math.ceil(overAt - Date.now());
    this.overAt = overAt;
    this.over = leftMs > 0 ? AbortSignal.timeout(leftMs) : AbortSignal.abort();
    const spent = limit - heldBack(limit);
    this.shortfall = { unit: 'seconds', limit, spent, needed: 0, available: 0, calls: 0, ofStep };
  }

  /** `seconds` is what the whole turn is allowed. A later leg has only what is left of it. */
  static ofLeg(leg: Leg, seconds: number): WorkTime {
    return new WorkTime(legBounds(leg).workUntil - heldBack(seconds) * 1000, seconds);
  }

  /** A try has its own timeout, or what the turn has left for work if that is less. */
  static ofTry({ until, seconds }: StepTry, turnSeconds: number): WorkTime {
    const now = Date.now();
    const allowed = Math.min(seconds, (until - now) / 1000);
    const overAt = now + (allowed - heldBack(allowed)) * 1000;
    return allowed < seconds
      ? new WorkTime(overAt, turnSeconds)
      : new WorkTime(overAt, seconds, true);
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

function heldBack(seconds: number): number {
  return Math.min(seconds * (1 - WORK_SHARE), MOST_HELD_BACK_SECONDS);
}
