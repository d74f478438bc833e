import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { Jail, Work } from './jail.ts';
import { openJail } from './open-jail.ts';
import { bash, LIMITS, useBench } from './testing/bench.ts';
import { weak, type Tier } from './tiers/tier.ts';

const bench = useBench();

const leaking: Tier = { ...weak, name: 'bubblewrap' };
const forbidden: Tier = {
  ...leaking,
  confine: ({ places }) => ({
    places,
    wrapper: ['/bin/sh', '-c', 'echo "bwrap: No permissions to create new namespace" >&2; exit 1'],
  }),
};

const passes = (checks: { passed: boolean }[]) => checks.map(({ passed }) => passed);
const runIn = (jail: Jail, work: Work) =>
  jail.run({ work, folder: bench.folder(), limits: LIMITS, signal: new AbortController().signal });

it("finds this machine's tier, and shows each layer refusing", async () => {
  const { tier, reason, checks } = await bench.jail.probe();
  expect([tier, reason]).toEqual([
    process.platform === 'linux' ? 'bubblewrap' : 'seatbelt',
    undefined,
  ]);
  expect(passes(checks)).toEqual([true, true, true, true]);
  expect(passes(await bench.jail.tryRefusals())).toEqual(Array(6).fill(true));
});

it('does not count a tier that runs code but confines nothing', async () => {
  const { report } = await openJail(bench.options, () => [leaking]);
  expect(report).toMatchObject({ tier: null, reason: expect.stringContaining('was reached') });
  expect(passes(report.checks)).toEqual([true, false, false, false]);
});

it('says why there is no tier, and then runs only our own programs', async () => {
  const jail = await openJail(bench.options, () => [forbidden]);
  expect(jail.report.tier).toBeNull();
  expect(jail.report.reason).toMatch(/No permissions to create new namespace.*user namespaces/);
  await expect(runIn(jail, bash('true'))).rejects.toThrow('The sandbox is off. The probe');
  expect(await jail.tryRefusals()).toEqual([]);

  const inputsFolder = bench.folder();
  fs.writeFileSync(join(inputsFolder, 'a'), '');
  const run = await runIn(jail, { kind: 'program', name: 'copy_input', stdin: 'a', inputsFolder });
  expect(run).toMatchObject({ exitCode: 0, tier: 'weak' });
});

it('uses the weak tier once that is accepted, and shows what does not hold', async () => {
  const jail = await openJail({ ...bench.options, acceptsWeakTier: true }, () => [forbidden]);
  expect(jail.report).toMatchObject({ tier: 'weak', reason: expect.stringContaining('namespace') });
  expect(passes(jail.report.checks)).toEqual([true, false, false, false]);
  expect(passes(await jail.tryRefusals())).toEqual([true, true, true, false, true, true]);
});

it('prefers the kernel even where the weak tier is accepted', async () => {
  const { report } = await openJail({ ...bench.options, acceptsWeakTier: true });
  expect(report.tier).toBe(bench.jail.report.tier);
});

it('names a missing Python, and finds it at the next probe', async () => {
  const pythonHome = join(bench.folder(), 'python');
  const jail = await openJail({ ...bench.options, pythonHome });
  expect(jail.report).toMatchObject({ tier: null, reason: expect.stringContaining(pythonHome) });
  fs.symlinkSync(bench.options.pythonHome, pythonHome);
  await jail.probe();
  expect((await runIn(jail, bash('echo found'))).stdout).toBe('found\n');
});
