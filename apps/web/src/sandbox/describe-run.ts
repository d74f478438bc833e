import type { RunReport, SandboxRefusal, Tier } from '@capstan/client';
import { describeDuration } from '../cost/figures.ts';

export const TIERS: Record<Tier, { name: string; meaning: string }> = {
  bubblewrap: {
    name: 'Bubblewrap',
    meaning:
      "Linux confines each run: no network, a read-only system and none of the host's files.",
  },
  seatbelt: {
    name: 'Seatbelt',
    meaning:
      "macOS confines each run: no network, a read-only system and none of the host's files.",
  },
  weak: {
    name: 'Weak isolation',
    meaning: "The kernel does not confine runs. Code can reach the host's files and network.",
  },
};

export const LAYERS: Record<SandboxRefusal['layer'], string> = {
  syntax: 'syntax check',
  audit: 'audit hook',
  kernel: 'kernel',
  network: 'network proxy',
};

const ENDINGS: Record<Exclude<RunReport['ending'], 'exited'>, string> = {
  refused: 'Refused',
  stopped: 'Stopped',
  time: 'Out of time',
  cpu: 'Out of processor time',
  memory: 'Out of memory',
  output: 'Too much output',
  disk: 'Out of space',
};

/** What went wrong with a run, if anything did. */
export function describeEnding({ ending, exitCode }: RunReport): string | undefined {
  if (ending !== 'exited') return ENDINGS[ending];
  if (exitCode === 0) return undefined;
  return exitCode === null ? 'Killed' : `Exit code ${exitCode}`;
}

export function describeRunTime(milliseconds: number): string {
  return milliseconds < 1000
    ? `${Math.round(milliseconds)} ms`
    : describeDuration(milliseconds / 1000);
}
