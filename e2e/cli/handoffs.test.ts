import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gate, spawnCapstan, until } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { ASKS_FIRST, HandedOff, type Plot } from '../api/handed-off.ts';
import { useWorld } from '../api/world.ts';

const world = await useWorld();
const { stack } = world;

const env = { CAPSTAN_DATA_DIR: stack.dataDir };
const threadOf = ({ stderr }: { stderr: string }) => /--thread (\S+)/.exec(stderr)![1]!;

/** `chat` is the command at which the asker hands off, says so, and later reports. */
async function handingOff(plot: Plot, ...flags: string[]) {
  const handoff = await HandedOff.prepare(world, { report: { text: 'It is 42.' }, ...plot });
  return { handoff, chat: ['chat', ...flags, '--agent', handoff.agents.asker, handoff.script.tag] };
}

it('stays for the follow-up, and tells of a handoff and a refusal beside the answers', async () => {
  const { handoff, chat } = await handingOff({ alsoAsks: [{ agent: 'nobody', task: 'Help.' }] });
  const { expert } = handoff.agents;
  const result = await stack.run(chat);
  expect(result).toMatchObject({ code: 0, stdout: 'I have asked.\nIt is 42.\n' });
  expect(result.stderr).toContain(`⇢ Handed to ${expert}`);
  expect(result.stderr).toContain('⊘ Not handed off. You have no agent of that name.');
  expect(result.stderr).toMatch(new RegExp(`⇢ ${expert}.*: Answered`));
  expect(await stack.admin.getThread(threadOf(result))).toMatchObject({ unread: false });
});

it("prints one value for a schema, which is the follow-up's", async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'schema-'));
  const file = join(folder.path, 'count.json');
  await writeFile(file, '{ "type": "object" }');
  const plot = { meanwhile: () => ({ text: '{"count":0}' }), report: { text: '{"count":7}' } };
  const { chat } = await handingOff(plot, '--schema', file);
  expect(await stack.run(chat)).toMatchObject({ code: 0, stdout: '{\n  "count": 7\n}\n' });
});

it('stops the work that was handed off at Ctrl-C', async () => {
  const working = gate();
  const { handoff, chat: args } = await handingOff({
    answer: () => ({ text: ['So far', working] }),
  });
  const chat = spawnCapstan(args, { env });
  await working.reached;
  await until('the wait for the expert', () => chat.stderr().includes('Waiting for'));
  chat.child.kill('SIGINT');
  expect(await chat.ended).toMatchObject({ code: 130, stdout: 'I have asked.\n' });
  await handoff.delivered[0]!.closed;
});

it("leaves at the expert's question, and catches up on the thread later", async () => {
  const { chat } = await handingOff({ answer: ASKS_FIRST }, '--detach');
  const detached = await stack.run(chat);
  expect(detached).toMatchObject({ code: 0, stdout: 'I have asked.\n' });
  const threadId = threadOf(detached);
  const catchUp = () => stack.run(['chat', '--thread', threadId], { input: '' });

  const asked = await catchUp();
  expect(asked).toMatchObject({ code: 3, stderr: expect.stringContaining('Which year?') });
  await stack.admin.interrupts.answer(/inbox answer (\S+)/.exec(asked.stderr)![1]!, {
    text: 'This',
  });
  await until('the follow-up', async () => {
    const { unread, activeTurnId } = await stack.admin.getThread(threadId);
    return unread && !activeTurnId;
  });
  expect(await catchUp()).toMatchObject({ code: 0, stdout: 'It is 42.\n' });
  expect(await stack.admin.getThread(threadId)).toMatchObject({ unread: false });
});
