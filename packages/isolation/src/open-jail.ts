import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ProbeCheck, ProbeReport } from '@capstan/contracts';
import { execute } from './execute.ts';
import { warmFonts } from './fonts.ts';
import type { Jail, JailOptions } from './jail.ts';
import { CODE_RUNS, probeTier, tryRefusals } from './probe.ts';
import { ownerOfRuns, prepareRuntime, type Runtime } from './runtime.ts';
import { bubblewrap } from './tiers/bubblewrap.ts';
import { seatbelt } from './tiers/seatbelt.ts';
import { weak, type Cell, type Tier } from './tiers/tier.ts';

const NAMESPACE_ADVICE =
  'bubblewrap needs user namespaces, which this system seems to forbid. docs/isolation.md says how to allow them.';

interface Finding {
  report: ProbeReport;
  /** Where code runs. With no tier it is the weak one, for Capstan's own programs alone. */
  cell?: Cell;
}

function tiersHere({ pythonHome }: Runtime): Tier[] {
  if (process.platform === 'darwin') return [seatbelt];
  // Where AppArmor restricts user namespaces, only the system's own copy may have a profile.
  const programs = [join(pythonHome, 'bin/bwrap'), '/usr/bin/bwrap'];
  return programs.filter((program) => existsSync(program)).map(bubblewrap);
}

function explain({ name }: Tier, failed: ProbeCheck[]): string {
  const details = failed.map(({ detail }) => detail).join(' ');
  const advice = /namespace|uid map|RTM_NEWADDR|mount proc/.test(details) ? NAMESPACE_ADVICE : '';
  return `The probe of ${name} failed. ${details} ${advice}`.trim();
}

async function findTier(options: JailOptions, candidates: typeof tiersHere): Promise<Finding> {
  const runtime = await prepareRuntime(options);
  let reason = 'bubblewrap is not installed. ./capstan up installs it.';
  let checks: ProbeCheck[] = [];
  for (const tier of candidates(runtime)) {
    const cell = { tier, runtime };
    checks = await probeTier(cell);
    const failed = checks.filter(({ passed }) => !passed);
    if (failed.length === 0) return { cell, report: { tier: tier.name, checks } };
    reason = explain(tier, failed);
  }
  const cell = { tier: weak, runtime };
  if (!options.acceptsWeakTier) return { cell, report: { tier: null, reason, checks } };
  checks = await probeTier(cell);
  const runs = checks.some(({ name, passed }) => name === CODE_RUNS && passed);
  return { cell, report: { tier: runs ? 'weak' : null, reason, checks } };
}

async function examine(options: JailOptions, candidates: typeof tiersHere): Promise<Finding> {
  try {
    const { cell, report } = await findTier(options, candidates);
    if (cell && report.tier) await warmFonts(cell);
    return { cell, report };
  } catch (error) {
    return { report: { tier: null, reason: (error as Error).message, checks: [] } };
  }
}

/** Probes for a tier. A machine with none gives a jail that says why, not an error. */
export async function openJail(options: JailOptions, candidates = tiersHere): Promise<Jail> {
  let found = await examine(options, candidates);
  return {
    get report() {
      return found.report;
    },
    owner: ownerOfRuns(),
    async probe() {
      found = await examine(options, candidates);
      return found.report;
    },
    tryRefusals: async () => (found.cell && found.report.tier ? tryRefusals(found.cell) : []),
    async run(run) {
      const { cell, report } = found;
      if (!cell || (!report.tier && run.work.kind !== 'program')) {
        throw new Error(`The sandbox is off. ${report.reason}`);
      }
      return execute(cell, run);
    },
  };
}
