import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bash, MB, python, useBench } from './testing/bench.ts';
import { DAEMON, inThree, isBeating, PATIENCE, sizeOf } from './testing/samples.ts';

describe.each([
  { tier: "the kernel's tier", bench: useBench() },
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

  it("keeps the kernel's silent limit on CPU well behind the one that is explained", async () => {
    const { stdout } = await bench.run(bash('ulimit -t'), { cpuSeconds: 30 });
    expect(Number(stdout)).toBeGreaterThanOrEqual(60);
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
