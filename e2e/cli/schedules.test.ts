import type { Schedule } from '@capstan/client';
import { gate, sharedStack, startModel } from '@capstan/testkit';
import { afterAll, expect, it } from 'vitest';
import { addScriptedAgent } from './scripted-agent.ts';

const stack = sharedStack();
const model = await startModel();
afterAll(model.close);

const agent = await addScriptedAgent(stack, model);
const user = await stack.admin.users.create({ name: 'Tester', role: 'editor' });
const { key } = await stack.admin.users.createKey(user.id, 'terminal');
const env = { CAPSTAN_API_KEY: key, TZ: 'Asia/Tokyo' };

const capstan = (...args: string[]) => stack.run(args, { env });
const schedules = (...args: string[]) => capstan('schedules', ...args);

async function create(name: string, prompt: string): Promise<Schedule> {
  const flags = ['--name', name, '--agent', agent, '--monthly', 'last', '--paused', '--json'];
  const made = await stack.run(['schedules', 'create', ...flags, '-'], { env, input: prompt });
  expect(made).toMatchObject({ code: 0 });
  return JSON.parse(made.stdout);
}

it('makes a schedule in the time zone of the machine, changes it by name, and deletes it', async () => {
  const { id, ...made } = await create('Digest', 'Sum up\n\u001b[2Jthe month.');
  expect(made).toMatchObject({ timeZone: 'Asia/Tokyo', enabled: false });

  const { stdout } = await schedules('edit', 'Digest', '--at', '17:30', '--max-usd', '0.25');
  expect(stdout).toContain('On the last day of every month at 17:30 (Asia/Tokyo)');
  expect(stdout).toContain('$0.25');
  expect(stdout).toContain('│ Sum up\n  │ \ufffd[2Jthe month.');
  await schedules('resume', id);
  expect((await schedules()).stdout).toMatch(/Next run +\w{3} \d\d \w+ \d{4}, 17:30 GMT\+9/);

  await schedules('delete', 'Digest');
  expect(await schedules('show', 'Digest')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('You have no schedule "Digest"'),
  });
});

it('starts one run for one key, skips another meanwhile, and prints the answer', async () => {
  const held = gate();
  const { tag, requests } = model.script(() => ({ text: ['All ', held, 'quiet.'] }));
  const { id } = await create('Watch', tag);
  await schedules('run', id, '--key', 'first');
  await held.reached;
  expect(await schedules('run', id)).toMatchObject({
    code: 4,
    stdout: expect.stringContaining('Skipped'),
  });

  const waiting = schedules('run', id, '--key', 'first', '--wait');
  held.open();
  expect(await waiting).toMatchObject({ code: 0, stdout: 'All quiet.\n' });
  expect(requests).toHaveLength(1);
  expect((await schedules('runs', id)).stdout).toMatch(/Skipped.*Completed.*All quiet\./s);
});

it('stops the run that is going', async () => {
  const held = gate();
  const { tag } = model.script(() => ({ text: ['On ', held, 'and on.'] }));
  const { id } = await create('Endless', tag);
  await schedules('run', id);
  await held.reached;
  expect(await schedules('stop', id)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Stopped'),
  });
  expect(await schedules('stop', id)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No run of this schedule is going.'),
  });
});

it('keeps a result in the inbox until it has been printed', async () => {
  const { tag } = model.script(() => ({
    status: 400,
    body: { error: { message: 'No such luck' } },
  }));
  const { id } = await create('Doomed', tag);
  await schedules('run', id);
  const inbox = async () => (await capstan('inbox')).stdout;
  await expect.poll(inbox, { timeout: 30_000 }).toContain(`capstan schedules result ${id}`);

  expect(await schedules('result', 'Doomed')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^The run failed\.\n.*No such luck/),
  });
  expect(await inbox()).toBe('Nothing waits for you.\n');
});

it('previews the days on which the clocks change', async () => {
  const flags = ['--daily', '--at', '2:30', '--time-zone', 'Europe/Berlin', '--count', '2'];
  const { stdout } = await schedules('preview', ...flags, '--after', '2027-10-30T00:00:00Z');
  expect(stdout.split('\n')).toEqual([
    'Every day at 02:30 (Europe/Berlin)',
    '  Sat 30 Oct 2027, 02:30 CEST',
    '  Sun 31 Oct 2027, 02:30 CEST',
    '',
  ]);
});
