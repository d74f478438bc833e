import { expect } from 'vitest';
import { flawsOf } from './support/flaws.ts';
import { it, PATIENTLY } from './support/fixtures.ts';

it('finds a chat by its words, and runs commands, from the palette', async ({ chat, model }) => {
  const { page } = chat;
  const palette = page.getByRole('dialog', { name: 'Command palette' });
  const isTyping = () => chat.composer.evaluate((box) => box === document.activeElement);
  async function choose(typed: string, option: string): Promise<void> {
    await page.keyboard.press('Control+k');
    await palette.getByRole('combobox').fill(typed);
    await palette.locator('[data-highlighted]').filter({ hasText: option }).waitFor();
    await page.keyboard.press('Enter');
    await palette.waitFor({ state: 'hidden' });
  }
  await chat.send(model.script(() => ({ text: 'A quokka is a marsupial.' })).tag);
  await chat.ended();
  const { threadId } = chat;

  await choose('inbox', 'Inbox');
  await page.getByRole('heading', { name: 'Inbox', level: 1 }).waitFor();
  await choose('quokka', 'marsupial');
  await expect.poll(() => chat.threadId, PATIENTLY).toBe(threadId);
  await choose('dark', 'Dark theme');
  await page.locator('html[data-theme=dark]').waitFor();
  await choose('share a', 'Share a link');
  await chat.button('Create link').waitFor();
  await chat.button('Close').click();
  await choose('new chat', 'New chat');
  await page.getByRole('button', { name: /^Agent:/ }).waitFor();
  await expect.poll(isTyping, PATIENTLY).toBe(true);

  await page.keyboard.press('Control+k');
  await palette.getByRole('option', { name: 'Agents' }).waitFor();
  expect(await palette.getByRole('option', { name: 'Audit' }).count()).toBe(0);
  expect(await flawsOf(page)).toEqual([]);
  await palette.getByRole('combobox').dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  expect(await palette.isVisible()).toBe(true);
  await page.keyboard.press('Escape');
  await palette.waitFor({ state: 'hidden' });
  await expect.poll(isTyping, PATIENTLY).toBe(true);
});

it('stops, copies, begins a chat and lists its shortcuts by keys', async ({
  chat,
  model,
  profile,
}) => {
  const { page } = chat;
  await profile.grantPermissions(['clipboard-read', 'clipboard-write']);
  await chat.send(model.script(() => ({ text: 'So far', ending: 'hang' })).tag);
  await expect.poll(() => chat.answerTexts(), PATIENTLY).toEqual(['So far']);
  await page.keyboard.press('Control+.');
  await chat.answers.getByText('Stopped').waitFor();

  await page.keyboard.press('Control+Shift+C');
  await page.getByText('Copied the last answer').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('So far');

  await chat.messages.focus();
  await page.keyboard.press('Shift+Escape');
  await page.keyboard.type('A draft');
  expect(await chat.composer.inputValue()).toBe('A draft');

  await page.keyboard.press('Control+/');
  await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).getByText('New chat').waitFor();
  await page.keyboard.press('Control+Shift+O');
  await page.getByRole('button', { name: /^Agent:/ }).waitFor();
});
