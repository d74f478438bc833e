import {
  addColleagues,
  gate,
  handTo,
  sharedStack,
  spawnCapstan,
  startModel,
  until,
  type Script,
} from '@capstan/testkit';
import { afterAll, expect, it } from 'vitest';

const stack = sharedStack();
const model = await startModel();
afterAll(() => model.close());
const team = await addColleagues(stack, model);
const { asker, expert } = team;

const env = { CAPSTAN_DATA_DIR: stack.dataDir };
const threadOf = ({ stderr }: { stderr: string }) => /--thread (\S+)/.exec(stderr)![1]!;

/** The asker hands off to these agents, says so, and later reports. */
function handingOff(expertScript: Script, agents = [expert]) {
  const scripted = team.script({
    expert: expertScript,
    asker: ({ number }) =>
      number === 0
        ? { calls: agents.map((agent) => handTo(agent, tag)) }
        : { text: number === 1 ? 'I have asked.' : 'It is 42.' },
  });
  const tag: string = scripted.tag;
  return scripted;
}

it('stays for the follow-up, and tells of a handoff and a refusal beside the answers', async () => {
  const { tag } = handingOff(() => ({ text: '42' }), [expert, 'nobody']);
  const result = await stack.run(['chat', '--agent', asker, tag]);
  expect(result).toMatchObject({ code: 0, stdout: 'I have asked.\nIt is 42.\n' });
  expect(result.stderr).toContain(`⇢ Handed to ${expert}`);
  expect(result.stderr).toContain('⊘ Not handed off. You have no agent of that name.');
  expect(result.stderr).toMatch(/⇢ expert-.*: Answered/);
  expect(await stack.admin.getThread(threadOf(result))).toMatchObject({ unread: false });
});

it('stops the work that was handed off at Ctrl-C', async () => {
  const working = gate();
  const { tag, expert: requests } = handingOff(() => ({ text: ['So far', working] }));
  const chat = spawnCapstan(['chat', '--agent', asker, tag], { env });
  await working.reached;
  await until('the wait for the expert', () => chat.stderr().includes('Waiting for'));
  chat.child.kill('SIGINT');
  expect(await chat.ended).toMatchObject({ code: 130, stdout: 'I have asked.\n' });
  await requests[0]!.closed;
});

it("leaves at the expert's question, and catches up on the thread later", async () => {
  const question = { name: 'ask_person', args: { question: 'Which year?' } };
  const { tag } = handingOff(({ number }) => (number ? { text: '42' } : { calls: [question] }));
  const detached = await stack.run(['chat', '--detach', '--agent', asker, tag]);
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
