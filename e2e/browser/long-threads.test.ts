import { Capstan } from '@capstan/client';
import { sharedStack } from '@capstan/testkit';
import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import { it, PATIENTLY } from './support/fixtures.ts';
import { lengthen } from './support/long-thread.ts';

const TURNS = 45;

async function topOf(locator: Locator): Promise<number> {
  return Math.round((await locator.boundingBox()).y);
}

it('opens a long thread at its end or at a linked turn, and brings the rest on the way', async ({
  chat,
  user,
  agent,
  model,
}) => {
  const { url, admin } = sharedStack();
  const { page } = chat;
  const client = new Capstan({ url, apiKey: (await admin.users.createKey(user.id, 'script')).key });
  const { id } = await client.createThread(agent);
  const { tag } = model.script(() => ({ text: 'Noted.' }));
  await client.ask(id, `Question 1. ${tag}`);
  await lengthen(sharedStack(), id, TURNS);
  const third = (await client.listMessages(id)).items[4];
  const asked = (number: number) => chat.questions.filter({ hasText: `Question ${number}.` });

  await page.goto(`${url}/threads/${id}`);
  await asked(TURNS).waitFor();
  await expect.poll(() => chat.questions.count(), PATIENTLY).toBe(20);

  await page.route('**/messages?*', (route) => route.abort(), { times: 1 });
  await chat.messages.evaluate((view) => view.scrollTo(0, 0));
  await chat.alerts.getByText('Could not load the earlier messages').waitFor();
  await chat.button('Show earlier messages').click();
  await asked(6).waitFor();

  const place = await asked(6).evaluate((question) => {
    question.closest('[role=log]').scrollTo(0, 0);
    return Math.round(question.getBoundingClientRect().y);
  });
  await asked(1).waitFor();
  expect(await topOf(asked(6))).toBe(place);
  expect(await chat.questions.count()).toBe(TURNS);
  expect(await chat.button('Show earlier messages').count()).toBe(0);
  await chat.button('Jump to the latest').click();
  await expect.poll(() => chat.questions.count(), PATIENTLY).toBe(20);

  await page.goto('about:blank');
  await page.goto(`${url}/threads/${id}#turn-${third.turnId}`);
  await asked(3).waitFor();
  expect((await topOf(asked(3))) - (await topOf(chat.messages))).toBe(16);
  expect(await chat.questions.count()).toBe(12);
  await chat.button('Show later messages').click();
  await asked(32).waitFor();

  await chat.send(`Question 46. ${tag}`);
  await expect.poll(() => chat.answers.last().innerText(), PATIENTLY).toContain('Noted.');
  await asked(TURNS).waitFor();
  await expect.poll(() => topOf(asked(46)), PATIENTLY).toBeLessThan(page.viewportSize().height);
  expect(await chat.button('Show later messages').count()).toBe(0);
});
