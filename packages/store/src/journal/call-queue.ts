import type { Database } from '../database/database.ts';

const SHORTEST_DELAY_MS = 50;
const LONGEST_DELAY_MS = 500;

/** Where a call goes, with the cap that the configuration puts on it now. */
export interface Target {
  kind: 'provider' | 'server';
  name: string;
  maxConcurrentCalls?: number;
}

/** The arguments `p_target` and `p_slots` of a claim. */
export function targetArguments(target?: Target): [name?: string, slots?: number] {
  return [target && `${target.kind}/${target.name}`, target?.maxConcurrentCalls];
}

/** The calls whose claim was answered with `queued`. */
export class CallQueue {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** When to claim again. Calls near the front ask often, so that a slot is not left idle. */
  async delayMs(target: Target | undefined, jobId: string, key: string): Promise<number> {
    const [name, slots = 1] = targetArguments(target);
    const ahead = Number(await this.#database.call('queued_ahead', [name, jobId, key]));
    return Math.min(SHORTEST_DELAY_MS * Math.ceil((ahead + 1) / slots), LONGEST_DELAY_MS);
  }
}
