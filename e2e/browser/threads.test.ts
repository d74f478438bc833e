import { Capstan } from '@capstan/client';
import { gate, sharedStack, sql } from '@capstan/testkit';
import { expect } from 'vitest';
import { AgUiClient, WEATHER } from '../api/chat-clients.ts';
import { QUESTION } from '../api/handed-off.ts';
import { World } from '../api/world.ts';
import { ChatPage } from './support/chat-page.ts';
import { it, PATIENTLY } from './support/fixtures.ts';

const stack = sharedStack();

const keyOf = async (user) => (await stack.admin.users.createKey(user.id, 'script')).key;
const clientOf = async (user) => new Capstan({ url: stack.url, apiKey: await keyOf(user) });
const mark = (chat, name) => chat.threads.getByRole('img', { name, exact: true });
const sidebarOf = async ({ page }) =>
  (await page.getByRole('navigation', { name: 'Chats' }).innerText()).split(/\n+/);

async function name(chat, text) {
  await chat.page.getByRole('textbox', { name: 'Name' }).fill(text);
  await chat.page.keyboard.press('Enter');
  await chat.page.getByRole('dialog').waitFor({ state: 'hidden' });
}

async function anotherTab(profile) {
  const tab = new ChatPage(await profile.newPage());
  await tab.page.goto(stack.url);
  await tab.composer.waitFor();
  return tab;
}

it('renames, pins, files and archives chats', async ({ chat, user, agent }) => {
  const { page } = chat;
  const client = await clientOf(user);
  const other = await client.createThread(agent);
  await client.updateThread(other.id, { title: 'Older' });
  await chat.send('Hello');
  await chat.ended();

  await chat.choose('Hello', 'Rename');
  await name(chat, 'Berths');
  await page.getByRole('heading', { level: 1, name: 'Berths' }).waitFor();
  await chat.choose('Older', 'Pin');
  await page.getByRole('heading', { name: 'Pinned' }).waitFor();
  await chat.choose('Berths', 'Move to folder', 'New folder');
  await name(chat, 'Harbour');
  await page.reload();
  await expect
    .poll(() => sidebarOf(chat), PATIENTLY)
    .toEqual(['Pinned', 'Older', 'Folders', 'Harbour', 'Berths']);

  await chat.choose('Older', 'Unpin');
  await page.getByRole('heading', { name: 'Today' }).waitFor();
  await chat.thread('Older').dragTo(chat.button('Harbour'));
  await chat.choose('Berths', 'Archive');
  await expect.poll(() => sidebarOf(chat), PATIENTLY).toEqual(['Folders', 'Harbour', 'Older']);

  await page.getByRole('link', { name: 'Search chats' }).click();
  await chat.button('Archived').click();
  const listed = page.getByRole('list', { name: 'All chats' }).getByRole('link');
  await expect
    .poll(() => listed.allInnerTexts(), PATIENTLY)
    .toEqual([expect.stringMatching(/^Berths/)]);
  await listed.click();
  await chat.button('Unarchive').click();
  await chat.choose('Harbour', 'Delete');
  await chat.button('Delete').click();
  await expect.poll(() => sidebarOf(chat), PATIENTLY).toEqual(['Today', 'Berths', 'Older']);
});

it('searches messages, opens the turn that matched on its branch, and comes back', async ({
  chat,
  user,
  agent,
  model,
}) => {
  const { page } = chat;
  const client = await clientOf(user);
  const { id } = await client.createThread(agent);
  const { tag } = model.script(({ number }) => ({
    text: number ? 'Unknown.' : 'The <b>Petrel</b> sails at noon.',
  }));
  const { turnId } = await client.ask(id, tag);
  await client.ask(id, model.script(() => ({ text: 'More.\n\n'.repeat(80) })).tag);
  await client.waitFor((await client.regenerate(turnId)).turnId);

  await page.getByRole('link', { name: 'Search chats' }).click();
  const field = page.getByRole('searchbox', { name: 'Search chats' });
  await field.fill('albatross');
  await page.getByText('No chat has these words').waitFor();
  await field.fill('NOON petr');
  const result = page.getByRole('list', { name: 'Results' }).getByRole('link');
  await result.getByText('The <b>Petrel</b> sails at noon.').waitFor();
  expect(await result.locator('mark').allInnerTexts()).toEqual(['Petrel', 'noon']);
  await result.getByText('Another version').waitFor();

  await result.click();
  const found = chat.answers.getByText('sails at noon');
  await expect.poll(async () => (await found.boundingBox()).y, PATIENTLY).toBeGreaterThan(0);
  await page.goBack();
  await result.waitFor();
  expect(await field.inputValue()).toBe('NOON petr');
});

it('follows a link to a turn onto its branch, and not again at a reload', async ({
  chat,
  user,
  agent,
  model,
}) => {
  const client = await clientOf(user);
  const { id } = await client.createThread(agent);
  const { tag } = model.script(({ number }) => ({ text: `Answer ${number}` }));
  const { turnId } = await client.ask(id, tag);
  await client.waitFor((await client.regenerate(turnId)).turnId);
  const shows = (text) => expect.poll(() => chat.answerTexts(), PATIENTLY).toEqual([text]);

  await chat.page.goto(`${stack.url}/threads/${id}#turn-${turnId}`);
  await shows('Answer 0');
  await chat.button('Next answer').click();
  await shows('Answer 1');
  expect(chat.page.url()).toBe(`${stack.url}/threads/${id}`);
});

it('keeps a temporary chat through a reload, and deletes it on leaving', async ({
  chat,
  user,
  model,
  profile,
}) => {
  const client = await clientOf(user);
  await chat.composer.fill(model.script(() => ({ text: 'Between us.' })).tag);
  await chat.page.getByRole('link', { name: 'Temporary chat' }).click();
  await chat.page.getByText('This chat won’t be kept').waitFor();
  await chat.button('Send').click();
  await chat.ended();
  await chat.composer.fill('A secret draft');

  await chat.page.reload();
  await chat.ended();
  const { threadId } = chat;
  expect(await chat.answerTexts()).toEqual(['Between us.']);
  expect(await chat.composer.inputValue()).toBe('A secret draft');
  expect(await chat.page.title()).toBe('Temporary chat · Capstan');
  expect(await chat.threads.count()).toBe(0);
  expect(JSON.stringify(await profile.storageState())).not.toContain('secret');

  await chat.newChat();
  const status = () => client.getThread(threadId).catch((error) => error.status);
  await expect.poll(status, PATIENTLY).toBe(404);
});

it('shows every tab how threads stand through one stream, which outlives its tab', async ({
  chat,
  profile,
  user,
  agent,
  model,
}) => {
  const client = await clientOf(user);
  const { id } = await client.createThread(agent);
  await chat.threads.waitFor();
  const streams = [];
  profile.on('request', (request) => request.url().endsWith('/changes') && streams.push(request));
  const [second, third] = [await anotherTab(profile), await anotherTab(profile)];

  const held = gate();
  const { tag } = model.script(({ number }) => (number ? { text: ['Half', held] } : QUESTION));
  const { turnId } = await client.ask(id, tag);
  for (const tab of [chat, second, third]) await mark(tab, 'Waiting for you').waitFor();
  await third.inbox.getByText('1 waiting').waitFor();
  const locks = await third.page.evaluate(() => navigator.locks.query());
  expect([locks.held.length, locks.pending.length]).toEqual([1, 2]);

  await chat.page.close();
  await expect.poll(() => streams.length, PATIENTLY).toBeGreaterThan(0);
  const [question] = (await client.interrupts.list({ turnId })).items;
  await client.interrupts.answer(question.id, { text: 'This' });
  await client.markThreadRead(id);
  for (const tab of [second, third]) await mark(tab, 'Answering').waitFor();
  held.open();
  await mark(third, 'Answering').waitFor({ state: 'detached' });
  await mark(third, 'Unread').waitFor();

  await second.page.bringToFront();
  await second.threads.click();
  await mark(third, 'Unread').waitFor({ state: 'detached' });
});

it("does not say that it is answering while it waits for a caller's tool", async ({
  chat,
  user,
  agent,
  model,
}) => {
  const { tag } = model.script(() => ({ calls: [{ name: 'weather', args: { city: 'Oslo' } }] }));
  const program = new AgUiClient(new World(stack, model, await keyOf(user)), agent);
  await program.say(tag, { tools: [{ name: 'weather', ...WEATHER }] });
  await mark(chat, "Waiting for the caller's tool").waitFor();
  expect(await mark(chat, 'Answering').count()).toBe(0);
});

it('offers to notify, and does so once for a long turn out of sight, and not for a short one', async ({
  chat,
  profile,
  user,
  agent,
  model,
}) => {
  const client = await clientOf(user);
  const notified = [];
  await profile.exposeFunction('tell', (...told) => notified.push(told));
  // A browser without a desktop has nowhere to show one.
  await profile.addInitScript(() => {
    window.Notification = class extends EventTarget {
      static get permission() {
        return localStorage.permission ?? 'default';
      }
      static requestPermission = async () => (localStorage.permission = 'granted');
      constructor(title, { body }) {
        super();
        window.tell(title, body);
        window.notification = this;
      }
      close() {}
    };
  });
  await profile.clock.install();
  await chat.page.reload();
  await chat.pickAgent(agent);
  await chat.send(model.script(() => ({ text: 'Slowly', ending: 'hang' })).tag);
  await chat.answers.getByText('Slowly').waitFor();
  await profile.clock.fastForward(10_000);
  await chat.button('Notify me').click();
  await chat.button('Stop').click();
  await chat.ended();
  await profile.clock.setSystemTime(Date.now());
  const second = await anotherTab(profile);

  async function run(title, seconds) {
    const held = gate();
    const { id } = await client.createThread(agent);
    await client.updateThread(id, { title });
    const { turnId } = await client.send(id, model.script(() => ({ text: ['Half', held] })).tag);
    for (const tab of [chat, second]) await tab.thread(title).getByLabel('Answering').waitFor();
    const backdate = `UPDATE jobs SET created_at = now() - $2 * interval '1 second' WHERE id = $1`;
    await sql(stack.databaseUrl, backdate, [turnId, seconds]);
    held.open();
    await client.waitFor(turnId);
    return id;
  }
  await run('Short', 0);
  const id = await run('Long', 60);
  await expect.poll(() => notified, PATIENTLY).toEqual([['Long', 'The answer is ready.']]);

  for (const { page } of [chat, second]) {
    await page.evaluate(() => window.notification?.dispatchEvent(new Event('click')));
  }
  expect([chat.threadId, second.threadId].filter((shown) => shown === id)).toHaveLength(1);

  await second.page.getByRole('button', { name: /^Menu for/ }).click();
  const item = second.page.getByRole('menuitemcheckbox', { name: 'Notify me of long answers' });
  await item.click();
  await item.and(second.page.getByRole('menuitemcheckbox', { checked: false })).waitFor();
});
