import { sharedStack, startModel } from '@capstan/testkit';
import { afterAll, expect, it } from 'vitest';
import { addScriptedAgent } from './scripted-agent.ts';

const stack = sharedStack();
const model = await startModel();
afterAll(() => model.close());

it('makes an agent and talks to it, and lets an administrator share it and grant it another', async () => {
  const configured = await addScriptedAgent(stack, model);
  const name = `My ${configured}`;
  const user = await stack.admin.users.create({ name: 'Tester', role: 'editor' });
  const { key } = await stack.admin.users.createKey(user.id, 'terminal');
  const capstan = (...args: string[]) => stack.run(args, { env: { CAPSTAN_API_KEY: key } });

  const flags = ['--instructions', 'You are the-scout.', '--profile', configured];
  const id = (
    await capstan('agents', 'create', name, ...flags, '--tools', 'math__*')
  ).stdout.trim();
  await capstan('agents', 'edit', name, '--role', 'Looks around.', '--max-usd', '0.5');
  expect((await capstan('agents')).stdout).toContain(
    `${name} (private, by Tester, ${id})\n  Looks around.`,
  );

  const { tag, requests } = model.script(() => ({ text: 'Seen.' }));
  expect((await capstan('chat', '--agent', name, tag)).stdout).toContain('Seen.');
  expect(requests[0].body.messages[0].content).toContain('You are the-scout.');

  await stack.run(['agents', 'share', name, '--teams', 'support']);
  await stack.run(['agents', 'grant', name, configured]);
  expect(await stack.admin.agents.get(id)).toMatchObject({
    tools: ['math__*'],
    budget: { usd: 0.5 },
    teams: ['support'],
    handsTo: [configured],
  });
  expect((await capstan('agents', 'remove', name)).stderr).toContain('only an administrator');
});
