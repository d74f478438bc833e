import { Capstan, describeRefusals } from '@capstan/client';
import { gate, sharedStack, startMcpServer } from '@capstan/testkit';
import { expect, onTestFinished } from 'vitest';
import { it, PATIENTLY } from './support/fixtures.ts';

it("shows a run's record as it is written, and goes on from it in a copy", async ({
  chat,
  model,
  agent,
  user,
}) => {
  const { url, admin } = sharedStack();
  const { key } = await admin.users.createKey(user.id, 'tests');
  const { schedules } = new Capstan({ url, apiKey: key });
  const server = await startMcpServer([{ name: 'pay' }]);
  onTestFinished(server.close);
  await admin.applyConfig({ mcpServers: [{ name: agent, url: server.url }] });
  const pay = { name: `ext__${agent}__pay` };
  const halfway = gate();
  const replies = [
    { calls: [pay] },
    { text: ['Two ', halfway, 'are open.'] },
    { text: 'Both are late.' },
  ];
  const { tag, requests } = model.script(({ number }) => replies[number]);
  const { id } = await schedules.create({
    name: 'Invoices',
    agent,
    prompt: tag,
    cadence: { kind: 'daily', time: '09:00' },
    timeZone: 'UTC',
    enabled: false,
  });
  const run = await schedules.runNow(id);
  await halfway.reached;
  const { threadId } = await schedules.getRun(id, run.id);

  await chat.page.goto(`${url}/threads/${threadId}`);
  const prompt = chat.page.getByRole('article', { name: 'Scheduled prompt' });
  expect(await prompt.innerText()).toMatch(new RegExp(`“Invoices” asked\\s+${tag}$`));
  await chat.button('Stop').waitFor();
  halfway.open();
  await chat.ended();
  await chat.page.getByText(describeRefusals([pay.name])).waitFor();
  const notes = async () => (await schedules.listNotes()).items;
  await expect.poll(notes, PATIENTLY).toMatchObject([{ unread: false }]);
  const absent = [chat.composer, chat.questions, chat.threads];
  expect(await Promise.all(absent.map((each) => each.count()))).toEqual([0, 0, 0]);

  await chat.button('Copy into a chat').click();
  await chat.send('And are they late?');
  await chat.ended(2);
  expect(chat.threadId).not.toBe(threadId);
  expect(await chat.answerTexts()).toEqual(['Two are open.', 'Both are late.']);
  expect(JSON.stringify(requests[2].body.messages)).toContain('Two are open.');
  await expect.poll(() => chat.threads.count(), PATIENTLY).toBe(1);
});
