import { setTimeout as sleep } from 'node:timers/promises';
import type { RunReport } from '@capstan/contracts';
import type { RunLimits } from '../jail.ts';
import type { DiskGauge } from './disk.ts';
import type { Members } from './members.ts';

const DISK_INTERVAL_MS = 100;

interface Watch {
  members: Members;
  limits: RunLimits;
  isDiskFull: DiskGauge;
  /** Aborted when the run is ending. */
  signal: AbortSignal;
  end(ending: RunReport['ending']): void;
}

async function repeat(intervalMs: number, signal: AbortSignal, look: () => Promise<void>) {
  for (;;) {
    await sleep(intervalMs, undefined, { signal }).catch(() => {});
    if (signal.aborted) return;
    await look();
  }
}

/**
 * Holds the limits that span processes, which the kernel offers only to those who own a cgroup.
 * Resolves to the most memory that it saw.
 */
export async function keepWatch(watch: Watch): Promise<number> {
  const { members, limits, signal } = watch;
  let peakBytes = 0;
  await Promise.all([
    repeat(members.intervalMs, signal, async () => {
      let usage = await members.usage();
      // A page counts twice if its sharers come or go during a look, so look again.
      if (usage.memoryBytes > limits.memoryBytes) usage = await members.usage();
      peakBytes = Math.max(peakBytes, usage.memoryBytes);
      if (usage.memoryBytes > limits.memoryBytes) watch.end('memory');
      if (usage.cpuSeconds > limits.cpuSeconds) watch.end('cpu');
    }),
    repeat(DISK_INTERVAL_MS, signal, async () => {
      if (await watch.isDiskFull(members)) watch.end('disk');
    }),
  ]);
  return peakBytes;
}
