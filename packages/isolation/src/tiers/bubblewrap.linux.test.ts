import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { bash, LIMITS, MB, python, useBench } from '../testing/bench.ts';
import { DAEMON, inThree, isBeating, PATIENCE } from '../testing/samples.ts';

const bench = useBench();

it('mounts nothing writable but the workspace and temporary folders', async () => {
  const code = python(`
import os
for folder in ".", "/tmp", "/", "/dev", "/etc", "/usr/bin", os.environ["PATH"].split(":")[0]:
    print(int(not os.statvfs(folder).f_flag & os.ST_RDONLY), end="")`);
  expect((await bench.run(code)).stdout).toBe('1100000');
  expect((await bench.run(bash('touch /new'))).refusals).toMatchObject([
    { layer: 'kernel', operation: 'a write outside the workspace' },
  ]);
});

it("shows none of the host's processes", async () => {
  const code = bash(`grep -ls node /proc/${process.pid}/cmdline`);
  expect((await bench.run(code)).stdout).toBe('');
  expect((await bench.control(code)).exitCode).toBe(0);
});

it('keeps code out of the process that oversees it', async () => {
  const code = bash(': </proc/$PPID/mem');
  expect((await bench.run(code)).stderr).toContain('Permission denied');
  expect((await bench.run(bash(': </proc/self/mem'))).exitCode).toBe(0);
});

it('leaves code no capability, and no way to gain one', async () => {
  const { stdout } = await bench.run(bash("grep -E 'CapEff|NoNewPrivs' /proc/self/status"));
  expect(stdout).toMatch(/^CapEff:\s+0+\nNoNewPrivs:\s+1\n$/);
});

it.each([
  ['memory that no process owns', 'assert ctypes.pythonapi.memfd_create(b"held", 0) >= 0'],
  ['namespaces of its own', 'assert ctypes.pythonapi.unshare(os.CLONE_NEWUSER) == 0'],
])('refuses %s', async (_what, line) => {
  const code = python(`import ctypes, os\n${line}`);
  expect((await bench.run(code)).stderr).toContain('AssertionError');
  expect((await bench.control(code)).exitCode).toBe(0);
});

it('refuses to reserve disk beyond the size of a file', async () => {
  const code = bash('touch empty; fallocate --keep-size --length 1M empty');
  expect((await bench.run(code)).stderr).toMatch(/supported/);
  expect((await bench.control(code)).exitCode).toBe(0);
});

it('limits the processes of each run by itself', async () => {
  const code = python(`
import subprocess
started = []
try:
    while len(started) < 12:
        started.append(subprocess.Popen(["cat"], stdin=subprocess.PIPE))
finally:
    print(len(started))`);
  const runs = await Promise.all([1, 2].map(() => bench.run(code, { processes: 8 })));
  const refusals = [{ layer: 'kernel', operation: 'another process or thread' }];
  for (const run of runs) expect(run).toMatchObject({ stdout: '7\n', refusals });
  expect((await bench.control(code)).stdout).toBe('12\n');
});

it('counts pages that processes share once', async () => {
  const code = python(`shared = b"x" * ${70 * MB}${inThree('time.sleep(0.5)')}`);
  expect((await bench.run(code, { memoryBytes: 160 * MB })).stdout).toBe('done\n');
});

it('counts temporary files as memory', async () => {
  const fill = `for d in /tmp /dev/shm; do head -c ${40 * MB} /dev/zero >$d/held; done`;
  const run = await bench.run(bash(`${fill}; sleep 20`), { memoryBytes: 64 * MB });
  expect(run.ending).toBe('memory');
  expect((await bench.run(bash(`${fill}; sleep 0.2`))).exitCode).toBe(0);
});

it('refuses at once to reserve memory far beyond the limit', async () => {
  const run = await bench.run(python('bytes(64 << 30)'));
  expect(run.refusals).toMatchObject([{ layer: 'kernel', operation: 'more memory' }]);
});

it('counts deleted files that are still open as disk', async () => {
  const fill = `exec 7>held; rm held; head -c ${2 * MB} /dev/zero >&7`;
  expect((await bench.run(bash(`${fill}; sleep 20`), { diskBytes: MB })).ending).toBe('disk');
  expect((await bench.control(bash(fill))).exitCode).toBe(0);
});

it("closes the service's descriptors, and leaves no process behind when it is killed", async () => {
  const folder = bench.folder();
  const inherited = fs.openSync(join(bench.folder(), 'inherited'), 'w');
  const code = `import os\nassert not os.path.exists("/dev/fd/20")${DAEMON}\ntime.sleep(60)`;
  const run = { work: python(code), folder, limits: LIMITS };
  const script = `
        const { openJail } = await import(${JSON.stringify(import.meta.resolve('../index.ts'))});
        const jail = await openJail(${JSON.stringify(bench.options)});
        await jail.run({ ...${JSON.stringify(run)}, signal: new AbortController().signal });`;
  const service = spawn(process.execPath, ['--conditions=@capstan/source', '-e', script], {
    stdio: [...Array<'ignore'>(20).fill('ignore'), inherited],
  });
  fs.closeSync(inherited);
  onTestFinished(() => void service.kill('SIGKILL'));
  await expect.poll(() => isBeating(folder), PATIENCE).toBe(true);
  service.kill('SIGKILL');
  await expect.poll(() => isBeating(folder), PATIENCE).toBe(false);
});
