import { randomBytes } from 'node:crypto';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  agUi,
  gate,
  runCapstan,
  sharedStack,
  spawnCapstan,
  sql,
  startModel,
  startRemoteAgent,
  startStack,
  until,
} from '@capstan/testkit';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { temporalOf } from '../api/embedded-temporal.ts';
import { Sandboxed } from '../api/sandboxed.ts';
import { scheduleOf } from '../api/scheduled.ts';
import { PROVIDER_KEY, statusesOf, unique, World } from '../api/world.ts';

// These tests tell one story, of a stack whose disk is lost, and run in order.
const stack = await startStack({ env: { CAPSTAN_SHUTDOWN_GRACE_SECONDS: '0' } });
const world = new World(stack, await startModel());
const { model, client } = world;
const shelf = mkdtempSync(join(tmpdir(), 'capstan backups-'));
const archive = join(shelf, 'größe 1.tar.gz');
afterAll(async () => {
  await Promise.all([stack.stop(), world.close()]);
  rmSync(shelf, { recursive: true });
});

const failure = (cause: string): object => ({ code: 1, stderr: expect.stringContaining(cause) });

it(
  'brings back threads, workspaces, the key and unfinished work on an empty disk',
  { timeout: 240_000 },
  async () => {
    const workspace = await Sandboxed.open(world);
    const bytes = randomBytes(600_000);
    const file = await client.files.upload(workspace.threadId, 'big.bin', new Blob([bytes]));
    await workspace.bash('echo made here > note.txt');
    const messages = await client.listMessages(workspace.threadId);
    const fact = await client.memory.add({ text: 'Plays the oboe.' });

    const tools = await world.tools([{ name: 'send', run: () => 'sent' }], {
      requireConfirmation: true,
    });
    const held = gate();
    const sender = model.script(({ toolResults }) =>
      toolResults.length > 0
        ? { text: ['Sent', held, '.'] }
        : { calls: [{ name: tools.named('send') }] },
    );
    const approve = async (turnId: string): Promise<unknown> => {
      const [approval] = (await client.interrupts.list({ turnId })).items;
      return client.interrupts.answer(approval!.id, { decision: 'approve' });
    };
    const running = await world.ask(sender.tag, { tools: [tools.grant] });
    const paused = await world.ask(sender.tag, { tools: [tools.grant] });
    await Promise.all([world.settled(running), world.settled(paused)]);
    await approve(running.turnId);
    await world.hear(running, 'Sent');

    const bank = await world.tools([{ name: 'pay', run: () => 'paid' }]);
    const backedUp = gate();
    const payer = model.script(async ({ toolResults }) =>
      toolResults.length > 0
        ? { text: toolResults }
        : backedUp.pass().then(() => ({ calls: [{ name: bank.named('pay') }] })),
    );
    const paying = await world.ask(payer.tag, { tools: [bank.grant] });

    await using remote = await startRemoteAgent(({ input }) =>
      input.resume?.length
        ? agUi.answer('Done.')
        : [agUi.interrupted({ id: 'why', reason: 'input_required', message: 'Which year?' })],
    );
    await client.applyConfig({ agents: [{ name: 'remote', instructions: '', url: remote.url }] });
    const asking = await world.say((await client.createThread('remote')).id, 'Report.');
    await world.settled(asking);
    const schedule = await scheduleOf(world, { agent: 'remote', prompt: 'Digest.' });

    expect(await stack.run(['backup', archive])).toMatchObject({ code: 0 });
    backedUp.open();
    expect((await world.settled(paying)).text).toBe('paid');
    expect(statSync(archive).mode & 0o777).toBe(0o600);
    expect(await stack.run(['restore', '--force', archive])).toMatchObject(failure('is running'));

    await stack.halt();
    rmSync(stack.dataDir, { recursive: true });
    held.open();
    expect(await stack.run(['restore', archive])).toMatchObject({ code: 0 });
    await stack.restart();

    expect(await client.listMessages(workspace.threadId)).toEqual(messages);
    expect((await client.memory.list()).items).toEqual([fact]);
    const download = await client.files.download(workspace.threadId, file.id);
    expect(bytes.equals(await download.bytes())).toBe(true);
    expect((await workspace.bash('cat note.txt')).told).toContain('made here');

    const resumed = await world.settled(running);
    expect([resumed.text, statusesOf(resumed, 'model')]).toEqual([
      'Sent.',
      ['done', 'lost', 'done'],
    ]);
    expect(tools.calls).toHaveLength(1);
    await approve(paused.turnId);
    expect((await world.settled(paused)).status).toBe('completed');
    expect(sender.requests.at(-1)!.headers.authorization).toBe(`Bearer ${PROVIDER_KEY}`);

    expect((await world.settled(paying)).status).toBe('paused');
    expect(bank.calls).toHaveLength(1);

    const [question] = (await client.interrupts.list({ turnId: asking.turnId })).items;
    await client.interrupts.answer(question!.id, { text: '2027' });
    expect((await world.settled(asking)).text).toBe('Done.');
    await sql(stack.databaseUrl, `UPDATE schedules SET due_at = now() - interval '1 hour'`);
    await expect
      .poll(async () => (await client.schedules.listRuns(schedule.id)).items, { timeout: 45_000 })
      .toMatchObject([{ status: 'failed', reason: expect.stringContaining('not sent again') }]);
    expect(remote.runs).toHaveLength(2);

    const copy = (await temporalOf(stack)).schedule.getHandle(`capstan/schedule/${schedule.id}`);
    await until('its copy in Temporal', () => copy.describe().catch(() => false));
    expect((await client.audit.list({ action: 'backup' })).items).toMatchObject([
      { action: 'backup.restored' },
    ]);
  },
);

it('overwrites no file and no data unasked, and takes no damaged backup', async () => {
  await stack.halt();
  const cut = join(shelf, 'cut.tar.gz');
  writeFileSync(cut, readFileSync(archive).subarray(0, -2000));
  const unborn = join(shelf, 'data');
  expect(
    await Promise.all([
      stack.run(['backup', archive]),
      stack.run(['restore', archive]),
      runCapstan(['restore', cut], { env: { CAPSTAN_DATA_DIR: unborn } }),
    ]),
  ).toMatchObject([
    failure('add --force'),
    failure('already holds data'),
    failure('is incomplete'),
  ]);
  expect(existsSync(unborn)).toBe(false);

  const env = { CAPSTAN_DATABSE_URL: 'postgres://me@127.0.0.1/meant' };
  expect(await stack.run(['restore', '--force', archive], { env })).toMatchObject(
    failure('Did you mean CAPSTAN_DATABASE_URL?'),
  );
});

it('moves a stopped stack through a pipe into an existing server, under another key', async () => {
  const name = unique('restored');
  const server = sharedStack().databaseUrl;
  await sql(server, `CREATE DATABASE ${name}`);
  onTestFinished(async () => {
    await sql(server, `DROP DATABASE ${name} WITH (FORCE)`);
  });
  const env = {
    CAPSTAN_DATA_DIR: join(shelf, 'unused'),
    CAPSTAN_DATABASE_URL: new URL(name, server).href,
    CAPSTAN_SECRET_KEY: 'the key of the new deployment, 32 or more',
  };
  expect(await runCapstan(['migrate', '--check'], { env })).toMatchObject({ code: 1 });
  expect(await runCapstan(['migrate'], { env })).toMatchObject({ code: 0 });

  const restoring = spawnCapstan(['restore', '-'], { env });
  const backingUp = spawnCapstan(['backup', '-'], { env: { CAPSTAN_DATA_DIR: stack.dataDir } });
  backingUp.child
    .stdout!.setEncoding('hex')
    .on('data', (hex: string) => restoring.child.stdin!.write(hex, 'hex'));
  expect((await backingUp.ended).code).toBe(0);
  restoring.child.stdin!.end();
  expect(await restoring.ended).toMatchObject({ code: 0 });
  expect(await sql(env.CAPSTAN_DATABASE_URL, 'SELECT FROM threads')).toHaveLength(6);

  // A backup tries its key on the stored secrets.
  const wrong = { ...env, CAPSTAN_SECRET_KEY: 'some other key, of 32 characters or more' };
  expect(
    await Promise.all([
      runCapstan(['backup', join(shelf, 'wrong.tar.gz')], { env: wrong }),
      runCapstan(['backup'], { env, cwd: shelf }),
    ]),
  ).toMatchObject([
    failure('opens none'),
    { code: 0, stderr: expect.not.stringContaining('No key') },
  ]);
  expect(readdirSync(shelf).toSorted()).toEqual([
    expect.stringMatching(/^capstan-backup-\d{8}T\d{6}Z\.tar\.gz$/),
    'cut.tar.gz',
    'größe 1.tar.gz',
  ]);
});
