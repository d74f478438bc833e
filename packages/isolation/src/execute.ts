import { chmod, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunReport } from '@capstan/contracts';
import type { Run } from './jail.ts';
import { planLaunch } from './launch.ts';
import { openProxy } from './network/proxy.ts';
import { kernelRefusals, Refusals } from './refusals.ts';
import { makeScratch } from './scratch.ts';
import { supervise } from './supervise.ts';
import type { Cell } from './tiers/tier.ts';
import { openDiskGauge } from './watch/disk.ts';

/** One run in one tier. Throws only if the sandbox itself fails. */
export async function execute(cell: Cell, run: Run): Promise<RunReport> {
  const { tier, runtime } = cell;
  const { folder, limits, hosts = [] } = run;
  const refusals = new Refusals();
  await using scratch = await makeScratch(runtime.owner);
  await using proxy =
    hosts.length === 0
      ? undefined
      : await openProxy({
          hosts,
          socketPath: tier.hasNamespaces ? join(scratch.path, 'proxy') : undefined,
          onRefusal: (refusal) => refusals.add(refusal),
        });
  const [launch, isDiskFull] = await Promise.all([
    planLaunch(cell, run, { scratch: scratch.path, proxy: proxy?.address }),
    openDiskGauge(tier.hasNamespaces ? [folder] : [folder, scratch.path], limits.diskBytes),
  ]);
  const { mode } = await stat(folder);
  const { refusalLines, ...outcome } = await supervise(launch, run, isDiskFull);
  // Code that closed its own folder would shut out every later run.
  await chmod(folder, mode);
  const report = { ...outcome, tier: tier.name };
  refusals.addLines(refusalLines);
  if (refusals.list().some(({ layer }) => layer === 'syntax')) {
    return { ...report, ending: 'refused', exitCode: null, refusals: refusals.list() };
  }
  for (const refusal of kernelRefusals(run, report)) refusals.add(refusal);
  return { ...report, refusals: refusals.list() };
}
