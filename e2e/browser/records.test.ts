import { Capstan } from '@capstan/client';
import { gate, sharedStack } from '@capstan/testkit';
import { expect } from 'vitest';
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
  const halfway = gate();
  const { tag, requests } = model.script(({ number }) => ({
    text: number === 0 ? ['Two ', halfway, 'are open.'] : 'Both are late.',
  }));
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
  const absent = [chat.composer, chat.questions, chat.threads];
  expect(await Promise.all(absent.map((each) => each.count()))).toEqual([0, 0, 0]);

  await chat.button('Copy into a chat').click();
  await chat.send('And are they late?');
  await chat.ended(2);
  expect(chat.threadId).not.toBe(threadId);
  expect(await chat.answerTexts()).toEqual(['Two are open.', 'Both are late.']);
  expect(JSON.stringify(requests[1].body.messages)).toContain('Two are open.');
  await expect.poll(() => chat.threads.count(), PATIENTLY).toBe(1);
});
