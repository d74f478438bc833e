import { spawnCapstan, until } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { planned } from '../api/planned.ts';
import { useWorld } from '../api/world.ts';

const world = await useWorld();

async function terminal() {
  const { key, client } = await world.person();
  const env = { CAPSTAN_DATA_DIR: world.stack.dataDir, CAPSTAN_API_KEY: key };
  return { client, env, capstan: (...args: string[]) => world.stack.run(args, { env }) };
}

it('prints a plan by waves, with its shape and repairs, and leaves no thread', async () => {
  const { client, capstan } = await terminal();
  const plan = planned(world, [
    { id: 'find', dependsOn: ['ghost'], goal: 'Find\nthem.\u001b' },
    { id: 'a', dependsOn: ['find'] },
    { id: 'b', mapOver: 'find', mapReason: 'Each differs.' },
  ]);
  const args = ['plan', '--agent', await plan.agent({ mode: 'direct' }), plan.tag];
  const [text, json] = await Promise.all([capstan(...args), capstan(...args, '--json')]);

  expect([text.code, json.code]).toEqual([0, 0]);
  expect(text.stdout).toContain('Wave 1\n  find (action)\n    Goal: Find them.\ufffd\n');
  expect(text.stdout).toContain('For each item of: find. Each differs.');
  expect(text.stdout).toContain('Width: 2. Depth: 2.\nRepaired: yes. Cut: no. Fallback: no.');
  expect(JSON.parse(json.stdout)).toMatchObject({
    waves: [['find'], ['a', 'b']],
    width: 2,
    depth: 2,
    repaired: true,
    fallback: false,
  });
  expect([plan.of('worker'), (await client.listThreads()).items]).toEqual([[], []]);
});

it('stops the planner on Ctrl-C, and leaves no thread', async () => {
  const { client, env } = await terminal();
  const plan = planned(world, [], { planner: () => ({ ending: 'hang' }) });
  const running = spawnCapstan(['plan', '--agent', await plan.agent(), plan.tag], { env });
  await until('the planner', () => plan.of('planner').length > 0);
  running.child.kill('SIGINT');
  expect(await running.ended).toMatchObject({ code: 130, stdout: '' });
  await plan.of('planner')[0]!.closed;
  expect((await client.listThreads()).items).toEqual([]);
});

it("follows a forced plan's steps, through an approval inside one", async () => {
  const { client, env } = await terminal();
  const tools = await world.tools([{ name: 'pay' }], { requireConfirmation: true });
  const pay = tools.named('pay');
  const plan = planned(world, [{ id: 'a' }], {
    worker: ({ toolResults }) =>
      toolResults.length > 0 ? { text: 'Paid.' } : { calls: [{ name: pay }] },
  });
  const agent = await plan.agent({ mode: 'auto', tools: [tools.grant] });
  const args = ['chat', '--wait', '--mode', 'plan', '--agent', agent, plan.tag];
  const chat = spawnCapstan(args, { env });
  const open = async () => (await client.interrupts.list({ status: 'open' })).items;
  await until('the approval', async () => (await open()).length > 0);
  await client.interrupts.answer((await open())[0]!.id, { decision: 'approve' });

  const { code, stdout, stderr } = await chat.ended;
  expect([code, stdout]).toEqual([0, 'The answer.\n']);
  expect(stderr).toMatch(/Step a is planned: Look into a\..*a: ← \S+pay done.*Step a passed\./s);
});
