import { createHash, randomBytes } from 'node:crypto';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql, until } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { planned } from './planned.ts';
import { latch, onDisk, Sandboxed } from './sandboxed.ts';
import { unique, useWorld } from './world.ts';

const world = await useWorld();
const { stack, client } = world;
const disk = join(stack.dataDir, 'sandbox');

it('runs code for a viewer without approval, and shows each run as a card with its files', async () => {
  const thread = await Sandboxed.open(await world.person('viewer'));
  const run = await thread.python(
    'import matplotlib.pyplot as plt\nplt.bar(["a"], [2])\nplt.savefig("chart.png")\nprint(6 * 7)',
  );
  expect(run).toMatchObject({
    status: 'done',
    card: { kind: 'run', ending: 'exited', exitCode: 0, stdout: '42\n', refusals: [] },
    files: [{ path: 'chart.png' }],
  });
  expect(run.card).toHaveProperty('tier', (await client.sandbox.status()).tier);
  expect(run.told).toMatch(/Exit code 0.*chart\.png.*42/s);
  const chart = await thread.world.request(
    'GET',
    `/threads/${thread.threadId}/files/${run.files![0]!.id}/content`,
  );
  expect(chart.headers.get('content-type')).toBe('image/png');

  const seen = await thread.call('sandbox__read_file', { path: 'chart.png' });
  expect(JSON.stringify(seen.request?.body)).toContain('data:image/');
});

it('gives the model a failing exit, a timeout and a refusal as output, and empty code as a failure', async () => {
  const thread = await Sandboxed.open(world);
  const exited = await thread.bash(
    String.raw`printf 'so\0far'; echo oops >&2; echo kept > kept.txt; exit 3`,
  );
  expect(exited).toMatchObject({ status: 'done', card: { exitCode: 3 } });
  expect(exited.told).toMatch(/Exit code 3.*so.far.*oops/s);

  const slow = await thread.bash('echo begun; sleep 600', { timeoutSeconds: 2 });
  expect(slow).toMatchObject({ status: 'done', card: { ending: 'time' } });
  expect(slow.told).toMatch(/timed out.*2 s.*begun/s);

  const refused = await thread.python('import socket\nsocket.create_connection(("127.0.0.1", 9))');
  expect(refused.told).toMatch(/Refused:.*(syntax check|audit hook).*network/is);

  for (const call of [() => thread.python(' \n# later'), () => thread.bash('')]) {
    expect(await call()).toMatchObject({
      status: 'failed',
      told: expect.stringContaining('empty'),
    });
  }
  expect(await thread.contents()).toEqual({ 'kept.txt': 'kept\n' });
});

it('shares one workspace between the file tools, code, uploads and SQL', async () => {
  const thread = await Sandboxed.open(world);
  await client.files.upload(thread.threadId, 'größe 1.txt', new Blob(['uploaded']));
  await thread.call('sandbox__write_file', { path: '/workspace/in/./n.txt', content: '7' });
  const made = await thread.bash(
    String.raw`cat größe*; rm größe*; printf 'n,square\n%s,49\n' $(cat in/n.txt) > squares.csv`,
  );
  expect(made.told).toMatch(/SQL table "squares", 1 rows.*deleted:\n- größe 1\.txt.*uploaded/s);
  expect(
    (await thread.call('data__query', { sql: 'select square + 1 from squares' })).told,
  ).toContain('50');
  expect((await thread.call('sandbox__read_file', { path: 'squares.csv' })).told).toContain(
    'n,square\n7,49',
  );
  expect((await thread.call('sandbox__list_files', {})).told).toMatch(
    /in\/n\.txt \(1 bytes\).*squares\.csv/s,
  );

  const faults: [tool: string, args: object, words: RegExp][] = [
    ['read_file', { path: 'square.csv' }, /nothing at "square.csv".*squares\.csv/s],
    ['write_file', { path: '../n.txt', content: '' }, /outside the workspace/],
    ['write_file', { path: 'in', content: '' }, /is a folder/],
    ['write_file', { path: 'out/', content: '' }, /names a folder/],
    ['write_file', { path: 'in/n.txt/m.txt', content: '' }, /is a file/],
  ];
  for (const [tool, args, words] of faults) {
    const { status, told } = await thread.call(`sandbox__${tool}`, args);
    expect([status, told]).toEqual(['failed', expect.stringMatching(words)]);
  }
  expect(Object.keys(await thread.contents())).toEqual(['in/n.txt', 'squares.csv']);
});

it('shows the outermost files first, so that an unpacked archive hides no result', async () => {
  const thread = await Sandboxed.open(world);
  const { files = [] } = await thread.bash('mkdir all; touch all/{1..60} result summary');
  const first = files.slice(0, 4).map(({ path }) => path);
  expect(first).toEqual(['result', 'summary', 'all/1', 'all/2']);
});

it('carries code, files and output that are each too large for one message', async () => {
  const thread = await Sandboxed.open(world);
  const bytes = randomBytes(3_000_000);
  await client.files.upload(thread.threadId, 'big.bin', new Blob([bytes]));
  const run = await thread.bash(
    `cat big.bin big.bin > twice.bin; yes '"' | head -c 900000 # ${'x'.repeat(400_000)}`,
  );
  const twice = await client.files.download(thread.threadId, run.files![0]!.id);
  const digest = (content: Uint8Array) => createHash('sha256').update(content).digest('hex');
  expect(digest(await twice.bytes())).toBe(digest(Buffer.concat([bytes, bytes])));
  expect(run.card).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('characters cut'),
  });
});

it('keeps no link, and neither reads nor writes through one', async () => {
  const outside = join(stack.dataDir, unique('outside'));
  writeFileSync(outside, 'kept outside');
  const thread = await Sandboxed.open(world);
  const run = await thread.bash(`ln -s "${outside}" link.txt; echo own > own.txt`);
  expect(run.told).toContain('"link.txt" was not kept: it is a link.');
  await thread.call('sandbox__write_file', { path: 'link.txt', content: 'inside' });
  expect((await thread.bash('cat link.txt')).told).toContain('inside');
  expect(await thread.contents()).toEqual({ 'own.txt': 'own\n', 'link.txt': 'inside' });
  expect(readFileSync(outside, 'utf8')).toBe('kept outside');
});

it('merges what parallel steps write, and shows it all to the step after them', async () => {
  const together = latch(disk);
  const plan = planned(world, [{ id: 'a' }, { id: 'b' }, { id: 'c', dependsOn: ['a', 'b'] }], {
    worker({ step, toolResults }) {
      if (toolResults.length > 0) return { text: 'Done.' };
      const command =
        step === 'c'
          ? 'cat out/*'
          : `mkdir out; echo from-${step} > out/${step}; ${together.command}`;
      return { calls: [{ name: 'sandbox__run_bash', args: { command } }] };
    },
  });
  const asked = await plan.start({ tools: ['sandbox__*'] });
  for (const letGo of [await together.reached(), await together.reached()]) letGo();
  expect((await world.settled(asked)).status).toBe('completed');
  expect(plan.of('worker', 'c').at(-1)?.toolResults[0]).toContain('from-a\nfrom-b');
});

it("deletes a workspace with its thread, from the store and from the sandbox's disk", async () => {
  const [thread, other] = [await Sandboxed.open(world), await Sandboxed.open(world)];
  const [name, otherName] = [unique('file'), unique('file')];
  await thread.bash(`echo ${name} > ${name}`);
  await other.bash(`touch ${otherName}`);
  const copies = () =>
    globSync('replica-*/blobs/*', { cwd: disk, withFileTypes: true })
      .map((entry) => join(entry.parentPath, entry.name))
      .concat(onDisk(disk, name))
      .filter((path) => textOf(path) === `${name}\n`);
  await until('both copies', () => copies().length === 2);

  await client.deleteThread(thread.threadId);
  expect(
    await sql(stack.databaseUrl, 'SELECT FROM workspace_files WHERE path = $1', [name]),
  ).toEqual([]);
  await until('a clean disk', () => copies().length === 0);
  expect(onDisk(disk, otherName)).toHaveLength(1);
});

it('shows administrators the tier, and reruns the probe and the refusals for them alone', async () => {
  const status = await client.sandbox.status();
  expect(status).toMatchObject({ tier: expect.stringMatching(/bubblewrap|seatbelt/), hosts: [] });
  const { tier, checks, refusals } = await client.sandbox.probe();
  expect([tier, checks.length > 0, refusals.length > 0]).toEqual([status.tier, true, true]);
  expect([...checks, ...refusals].filter(({ passed }) => !passed)).toEqual([]);

  const { sandbox } = (await world.person('editor')).client;
  await expect(sandbox.status()).rejects.toMatchObject({ status: 403 });
  await expect(sandbox.probe()).rejects.toMatchObject({ status: 403 });
});

it('has no network to ask for until the operator lists a host', async () => {
  const run = await (await Sandboxed.open(world)).bash('echo ran', { network: ['127.0.0.1:9'] });
  expect(run).toMatchObject({ status: 'refused', told: expect.stringContaining('network') });
});

/** A sweep may take the file at any moment. */
function textOf(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}
