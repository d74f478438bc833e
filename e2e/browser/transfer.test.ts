import { text } from 'node:stream/consumers';
import { sharedStack } from '@capstan/testkit';
import { zipSync } from 'fflate';
import { expect } from 'vitest';
import { CHATGPT_EXPORT } from '../api/chatgpt-export.ts';
import { ChatPage } from './support/chat-page.ts';
import { it, PATIENTLY } from './support/fixtures.ts';

it("imports ChatGPT's zip, and exports a chat of it as Markdown and JSON", async ({ chat }) => {
  const { page } = chat;
  await page.getByRole('button', { name: /^Menu for/ }).click();
  await page.getByRole('menuitem', { name: 'Import and export' }).click();
  async function pick(name: string, content: Uint8Array | string): Promise<void> {
    const choosing = page.waitForEvent('filechooser');
    await chat.button('Choose a file').click();
    await (await choosing).setFiles({ name, mimeType: '', buffer: Buffer.from(content) });
  }
  await pick('user.json', '{"email":"a@b.test"}');
  await chat.alerts.filter({ hasText: 'not an export' }).waitFor();
  await pick(
    'export.zip',
    zipSync({ 'conversations.json': Buffer.from(JSON.stringify(CHATGPT_EXPORT)) }),
  );
  await page.getByText('Imported 1 chat').waitFor();
  await chat.alerts.filter({ hasText: 'Never begun: It has no messages.' }).waitFor();

  await chat.thread('Trip to Italy').click();
  await expect.poll(() => chat.answerTexts(), PATIENTLY).toEqual(['Rome']);
  async function exported(item: string): Promise<string[]> {
    const downloading = page.waitForEvent('download');
    await chat.button('Share or export').click();
    await page.getByRole('menuitem', { name: item }).click();
    const download = await downloading;
    return [download.suggestedFilename(), await text(await download.createReadStream())];
  }
  expect(await exported('Export as Markdown')).toEqual([
    'trip-to-italy.md',
    expect.stringMatching(/^# Trip to Italy\n[^]*Rome\n$/),
  ]);
  expect(await exported('Export as JSON')).toEqual([
    'trip-to-italy.json',
    expect.stringContaining('Naples'),
  ]);
});

it('shares a link that a colleague can only read, until it is revoked', async ({
  chat,
  model,
  browser,
}) => {
  await chat.send(model.script(() => ({ text: 'The **plan** is ready.' })).tag);
  await chat.ended();
  await chat.button('Share or export').click();
  await chat.page.getByRole('menuitem', { name: 'Share a link' }).click();
  await chat.button('Create link').click();
  const url = await chat.page
    .getByRole('list', { name: 'Links' })
    .getByText('/shared/')
    .innerText();

  await using elsewhere = await browser.newContext();
  const reader = new ChatPage(await elsewhere.newPage());
  const { users } = sharedStack().admin;
  const colleague = await users.create({ name: 'Colleague', role: 'viewer' });
  await reader.page.goto((await users.createSignInLink(colleague.id)).url);
  await reader.composer.waitFor();
  await reader.page.goto(url);
  await expect.poll(() => reader.answerTexts(), PATIENTLY).toEqual(['The plan is ready.']);
  expect(await reader.composer.count()).toBe(0);

  await chat.button('Revoke').click();
  await chat.page.getByText('The link no longer works.').waitFor();
  await reader.page.reload();
  await reader.page.getByRole('heading', { name: 'This link does not work' }).waitFor();
});

it("lets a reader move a shared surface's controls, which changes nothing for its owner", async ({
  chat,
  model,
  agent,
}) => {
  const { admin } = sharedStack();
  const name = `${agent}-shows`;
  await admin.applyConfig({
    agents: [{ name, instructions: 'Show.', profile: agent, tools: ['surfaces__*'] }],
  });
  const surfaceId = 'order';
  const components = [
    { id: 'root', component: 'Column', children: ['units', 'total'] },
    {
      id: 'units',
      component: 'Slider',
      label: 'Units',
      min: 0,
      max: 9,
      step: 1,
      value: { path: '/units' },
    },
    { id: 'total', component: 'Stat', label: 'Total', value: { formula: 'units * 111' } },
  ];
  const messages = [
    { createSurface: { surfaceId } },
    { updateDataModel: { surfaceId, value: { units: 1 } } },
    { updateComponents: { surfaceId, components } },
  ];
  const calls = [{ name: 'surfaces__show', args: { messages } }];
  const thread = await admin.createThread(name);
  await admin.ask(
    thread.id,
    model.script(({ number }) => (number ? { text: 'Drag it.' } : { calls })).tag,
  );

  await chat.page.goto((await admin.shares.create(thread.id)).url);
  await chat.page.getByRole('slider', { name: 'Units' }).press('ArrowRight');
  await chat.page.locator('[data-widget=total]').filter({ hasText: '222' }).waitFor();
  expect((await admin.surfaces.get(thread.id, surfaceId)).data).toEqual({ units: 1 });
});
