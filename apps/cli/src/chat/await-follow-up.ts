import { setTimeout as sleep } from 'node:timers/promises';
import { followUpOf, isAwaited, isRefusal, nameAddressees, type Hop } from '@capstan/client';
import type { Pause } from './pause.ts';
import { hopRemarks } from './remarks.ts';

const POLL_MS = 1000;

export interface HopWatch {
  /** The hops of one turn, as they stand now. */
  read(): Promise<Hop[]>;
  remark(line: string): void;
  pause: Pick<Pause, 'attend'>;
  /** Aborts when the person asks to stop. The wait goes on until the hops have. */
  stop: AbortSignal;
}

export type FollowUpWait =
  | { outcome: 'admitted'; turnId: string }
  /** An agent that was asked waits for the person, who cannot answer here. */
  | { outcome: 'paused' }
  | { outcome: 'stopped' }
  /** No turn will report on the hops. */
  | { outcome: 'none' };

/** Tells how a turn's hops get on, until the turn that reports on them has begun. */
export async function awaitFollowUp(watch: HopWatch, pollMs = POLL_MS): Promise<FollowUpWait> {
  const { pause, stop } = watch;
  let shown: Hop[] | undefined;
  for (; ; await sleep(pollMs)) {
    const hops = await watch.read().catch(outlastOutage);
    if (!hops) continue;
    if (!shown && hops.some(isAwaited)) {
      watch.remark(`Waiting for ${nameAddressees(hops)}. Ctrl-C stops that work.`);
    }
    for (const line of hopRemarks(shown ?? [], hops)) watch.remark(line);
    shown = hops;

    const followUp = followUpOf(hops);
    if (followUp.status === 'admitted') return { outcome: 'admitted', turnId: followUp.turnId };
    if (followUp.status === 'none') {
      const stopped = stop.aborted || hops.some(({ status }) => status === 'stopped');
      return { outcome: stopped ? 'stopped' : 'none' };
    }
    if (followUp.status === 'paused' && !(await pause.attend(followUp.turnIds[0], stop)))
      return { outcome: 'paused' };
  }
}

function outlastOutage(error: unknown): undefined {
  if (isRefusal(error)) throw error;
}
