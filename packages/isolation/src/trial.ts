import type { RunReport } from '@capstan/contracts';
import { execute } from './execute.ts';
import type { RunLimits, Work } from './jail.ts';
import { makeScratch } from './scratch.ts';
import type { Cell } from './tiers/tier.ts';

const MB = 2 ** 20;
const LIMITS: RunLimits = {
  seconds: 120,
  cpuSeconds: 60,
  memoryBytes: 512 * MB,
  processes: 32,
  fileBytes: 64 * MB,
  diskBytes: 64 * MB,
  outputBytes: 16 * MB,
};

/** Runs code of our own in a folder of its own. */
export async function trial(
  cell: Cell,
  work: Work,
  limits: Partial<RunLimits> = {},
): Promise<RunReport> {
  await using folder = await makeScratch(cell.runtime.owner, cell.runtime.stateFolder);
  const { signal } = new AbortController();
  const run = { work, folder: folder.path, limits: { ...LIMITS, ...limits }, signal };
  return await execute(cell, run);
}
