import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bash, LIMITS, MB, python, useBench } from './testing/bench.ts';

const PATIENCE = { timeout: 25_000 };
const sizeOf = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** Three processes, each of which does this. */
const inThree = (work: string) => `
import os, time
for _ in range(3):
    if os.fork() == 0:
        ${work}
        os._exit(0)
for _ in range(3):
    os.wait()
print("done")`;

// It stops by itself, so that no failure of a test leaves it behind.
const DAEMON = `
import os, time
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        os.closerange(0, 3)
        while os.path.exists("beats") or not os.listdir():
            with open("beats", "a") as beats:
                if beats.tell() > 3000:
                    break
                beats.write(".")
            time.sleep(0.02)
    os._exit(0)
while not os.path.exists("beats"):
    time.sleep(0.02)`;

async function isBeating(folder: string): Promise<boolean> {
  const before = sizeOf(join(folder, 'beats'));
  await sleep(300);
  return sizeOf(join(folder, 'beats')) > before;
}

const kernel = useBench();

describe.each([
  { tier: "the kernel's tier", bench: kernel },
  { tier: 'the weak tier', bench: useBench(() => []) },
])('in $tier', ({ bench }) => {
  const done = { exitCode: 0, stdout: expect.stringContaining('done') };

  it('ends a run at its time, with what it had printed', async () => {
    const code = (seconds: number) => bash(`echo begun; sleep ${seconds}; echo done`);
    const [run, control] = await Promise.all([
      bench.run(code(20), { seconds: 2 }),
      bench.control(code(2.1)),
    ]);
    expect(run).toMatchObject({ ending: 'time', exitCode: null, stdout: 'begun\n' });
    expect(control).toMatchObject(done);
  });

  it('counts processor time over all processes', async () => {
    const code = python(inThree('while time.process_time() < 0.3: pass'));
    expect((await bench.run(code, { cpuSeconds: 0.6 })).ending).toBe('cpu');
    expect(await bench.control(code)).toMatchObject(done);
  });

  it('counts memory over all processes', async () => {
    const hold = (seconds: number) =>
      python(inThree(`x = b"x" * ${60 * MB}; time.sleep(${seconds})`));
    const run = await bench.run(hold(20), { memoryBytes: 128 * MB });
    expect(run).toMatchObject({ ending: 'memory', stdout: '' });
    expect(run.peakMemoryBytes).toBeGreaterThan(128 * MB);
    expect(await bench.control(hold(0.2))).toMatchObject(done);
  });

  it('reports a peak of memory however brief it was', async () => {
    const { peakMemoryBytes } = await bench.run(python(`b"x" * int(${80 * MB})`));
    expect(peakMemoryBytes / MB).toSatisfy((peak: number) => peak > 80 && peak < 120);
  });

  it('limits the size of a file', async () => {
    const code = python(`open("big", "wb").write(bytes(${2 * MB})); print("done")`);
    const run = await bench.run(code, { fileBytes: MB });
    expect(run.refusals).toEqual([
      { layer: 'kernel', operation: 'a larger file', reason: 'A file may hold 1 MB.' },
    ]);
    expect(sizeOf(join(run.folder, 'big'))).toBe(MB);
    expect(await bench.control(code)).toMatchObject(done);
  });

  it('ends a run while it fills its folder', async () => {
    const fill = `mkdir a; for n in 1 2 3 4; do head -c ${MB} /dev/zero >a/$'\\xff'$n; done`;
    const run = await bench.run(bash(`${fill}; sleep 20; echo done`), { diskBytes: 3 * MB });
    expect(run).toMatchObject({ ending: 'disk', stdout: '' });
    expect(await bench.control(bash(`${fill}; echo done`))).toMatchObject(done);
  });

  it('lets a run tidy a folder that is already too full', async () => {
    const { folder } = await bench.run(bash(`head -c ${2 * MB} /dev/zero >big`));
    const run = await bench.run(bash('sleep 0.3; rm big; echo done'), { folder, diskBytes: MB });
    expect(run).toMatchObject(done);
  });

  it('cuts output at its limit, between characters', async () => {
    const code = python('print("é" * 5000, "done")');
    const run = await bench.run(code, { outputBytes: 101 });
    expect(run).toMatchObject({ ending: 'output', stdout: 'é'.repeat(50) });
    expect(await bench.control(code)).toMatchObject(done);
    expect((await bench.run(bash('yes >&2'), { outputBytes: 4 })).stderr).toBe('y\ny\n');
  });

  it('delivers all of a large output that is within the limit', async () => {
    const run = await bench.run(python(`print("x" * ${4 * MB}, end="")`), { outputBytes: 4 * MB });
    expect([run.ending, run.stdout.length]).toEqual(['exited', 4 * MB]);
  });

  it('leaves no process behind when the code exits', async () => {
    const run = await bench.run(python(DAEMON));
    expect([run.exitCode, await isBeating(run.folder)]).toEqual([0, false]);
    const { folder } = await bench.control(python(DAEMON));
    onTestFinished(() => fs.renameSync(join(folder, 'beats'), join(folder, 'stop')));
    await expect.poll(() => isBeating(folder), PATIENCE).toBe(true);
  });

  it('leaves no process behind when it is stopped', async () => {
    const [stop, folder] = [new AbortController(), bench.folder()];
    const running = bench.run(python(`${DAEMON}\ntime.sleep(60)`), { folder, signal: stop.signal });
    await expect.poll(() => isBeating(folder), PATIENCE).toBe(true);
    stop.abort();
    expect([(await running).ending, await isBeating(folder)]).toEqual(['stopped', false]);
  });

  it('runs nothing if it was stopped beforehand', async () => {
    const run = await bench.run(bash('touch ran'), { signal: AbortSignal.abort() });
    expect([run.ending, fs.readdirSync(run.folder)]).toEqual(['stopped', []]);
  });
});

if (process.platform === 'linux') {
  describe('under bubblewrap', () => {
    it('limits the processes of each run by itself', async () => {
      const code = python(`
import subprocess
started = []
try:
    while len(started) < 12:
        started.append(subprocess.Popen(["cat"], stdin=subprocess.PIPE))
finally:
    print(len(started))`);
      const runs = await Promise.all([1, 2].map(() => kernel.run(code, { processes: 8 })));
      const refusals = [{ layer: 'kernel', operation: 'another process or thread' }];
      for (const run of runs) expect(run).toMatchObject({ stdout: '7\n', refusals });
      expect((await kernel.control(code)).stdout).toBe('12\n');
    });

    it('counts pages that processes share once', async () => {
      const code = python(`shared = b"x" * ${70 * MB}${inThree('time.sleep(0.5)')}`);
      expect((await kernel.run(code, { memoryBytes: 160 * MB })).stdout).toBe('done\n');
    });

    it('counts temporary files as memory', async () => {
      const fill = `for d in /tmp /dev/shm; do head -c ${40 * MB} /dev/zero >$d/held; done`;
      const run = await kernel.run(bash(`${fill}; sleep 20`), { memoryBytes: 64 * MB });
      expect(run.ending).toBe('memory');
      expect((await kernel.run(bash(`${fill}; sleep 0.2`))).exitCode).toBe(0);
    });

    it('refuses at once to reserve memory far beyond the limit', async () => {
      const run = await kernel.run(python('bytes(64 << 30)'));
      expect(run.refusals).toMatchObject([{ layer: 'kernel', operation: 'more memory' }]);
    });

    it('counts deleted files that are still open as disk', async () => {
      const fill = `exec 7>held; rm held; head -c ${2 * MB} /dev/zero >&7`;
      expect((await kernel.run(bash(`${fill}; sleep 20`), { diskBytes: MB })).ending).toBe('disk');
      expect((await kernel.control(bash(fill))).exitCode).toBe(0);
    });

    it("closes the service's descriptors, and leaves no process behind when it is killed", async () => {
      const folder = kernel.folder();
      const inherited = fs.openSync(join(kernel.folder(), 'inherited'), 'w');
      const code = `import os\nassert not os.path.exists("/dev/fd/20")${DAEMON}\ntime.sleep(60)`;
      const run = { work: python(code), folder, limits: LIMITS };
      const script = `
        const { openJail } = await import(${JSON.stringify(import.meta.resolve('./index.ts'))});
        const jail = await openJail(${JSON.stringify(kernel.options)});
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
  });
}
