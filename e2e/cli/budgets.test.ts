import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Capstan } from '@capstan/client';
import { sharedStack, startModel } from '@capstan/testkit';
import { afterAll, expect, it, onTestFinished } from 'vitest';

const stack = sharedStack();
const model = await startModel();
afterAll(() => model.close());

const name = `cli-${randomUUID().slice(0, 8)}`;
const deep = `${name}-deep`;
const user = await stack.admin.users.create({ name: 'Tester', role: 'editor' });
const { key } = await stack.admin.users.createKey(user.id, 'terminal');
// Only output costs anything: a cent for each hundred tokens.
const usdPerMillion = { input: 0, output: 100 };
await stack.admin.applyConfig({
  providers: [
    { name, baseUrl: model.url, models: ['plain', 'deep'].map((id) => ({ id, usdPerMillion })) },
  ],
  profiles: [
    { name, model: `${name}/plain` },
    { name: deep, model: `${name}/deep`, reasoningLevels: ['low', 'high'], reasoning: 'low' },
  ],
  agents: [
    {
      name,
      instructions: 'Help.',
      profile: name,
      tools: ['math__*'],
      budget: { onExhausted: 'ask' },
    },
  ],
});

const capstan = (...args: string[]) => stack.run(args, { env: { CAPSTAN_API_KEY: key } });
const chat = (...args: string[]) => capstan('chat', '--agent', name, ...args);

it('answers with the profile and level that it lists, as a value of a schema', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'capstan-schema-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'city.json');
  await writeFile(file, '{ "type": "object", "properties": { "city": { "type": "string" } } }');
  const { tag, requests } = model.script(() => ({ text: '{"city":"Paris"}' }));

  const [listed, answered] = await Promise.all([
    capstan('profiles'),
    chat('--profile', deep, '--reasoning', 'high', '--schema', file, tag),
  ]);
  expect(listed.stdout).toContain(`${deep}: ${name}/deep\n  Reasoning: low (default), high\n`);
  expect(answered).toMatchObject({ code: 0, stdout: '{\n  "city": "Paris"\n}\n' });
  expect(requests[0]!.body).toMatchObject({ model: 'deep', reasoning_effort: 'high' });
});

it('sends nothing with a limit that it cannot read or a profile that does not exist', async () => {
  const { tag, requests } = model.script(() => ({ text: 'Sent.' }));
  expect(
    await Promise.all([chat('--max-usd', '0,5', tag), chat('--profile', 'gone', tag)]),
  ).toMatchObject([
    { code: 1, stderr: expect.stringContaining('--max-usd must be an amount above 0') },
    { code: 1, stderr: expect.stringContaining('gone') },
  ]);
  const threads = await new Capstan({ url: stack.url, apiKey: key }).listThreads();
  expect(threads.items.filter(({ title }) => !title)).toEqual([]);
  expect(requests).toEqual([]);
});

it('asks for more than a lowered limit with its figures, and warns of a spend cap', async () => {
  await stack.admin.applyConfig({ spendCaps: [{ name, user: user.id, agent: name, usd: 100 }] });
  const calls = [{ name: 'math__calculate', args: { expression: '6*7' } }];
  const { tag } = model.script(({ number }) =>
    number ? { text: 'Forty-two.' } : { calls, usage: { input: 100, output: 8000 } },
  );
  const paused = await chat('--max-usd', '1', tag);
  expect(paused.code).toBe(3);
  expect(paused.stderr).toMatch(
    /Asks for: \$.* more.*\n.*Spent: \$0\.80 of \$1\.00\n.*Forecast: \$/,
  );
  expect(paused.stderr).not.toContain('Warning');

  await stack.admin.applyConfig({ spendCaps: [{ name, user: user.id, agent: name, usd: 1 }] });
  const [, id = ''] = /inbox approve (\S+)/.exec(paused.stderr)!;
  const { threadId } = JSON.parse((await capstan('inbox', '--json', 'approve', id)).stdout);
  const later = await capstan('chat', '--thread', threadId);
  expect(later.code).toBe(0);
  const [next, allowances] = [await chat(tag), await capstan('allowances')];
  const warning = /Warning: spend cap .*: \$0\.\d+ of \$1\.00 left this month\. It resets on /;
  expect(next).toMatchObject({ stdout: 'Forty-two.\n', stderr: expect.stringMatching(warning) });
  expect(allowances.stdout).toMatch(warning);
});
