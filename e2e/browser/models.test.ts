import { sharedStack, startModel } from '@capstan/testkit';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { it } from './support/fixtures.ts';

const { admin, url } = sharedStack();
const stored = async (name: string) =>
  (await admin.getConfig()).profiles.find((one) => one.name === name);

function modelsPage(page: Page) {
  const dialog = page.getByRole('dialog');
  const press = (name: string, within: Page | Locator = page) =>
    within.getByRole('button', { name, exact: true }).click();
  const field = (label: string) => dialog.getByLabel(label, { exact: true });
  return {
    dialog,
    press,
    field,
    table: (name: string) => page.getByRole('table', { name }),
    pick: async (label: string, model: string) => {
      await field(label).fill(model);
      await page.getByRole('option', { name: model, exact: true }).click();
    },
    save: async (action = 'Save') => {
      await press(action, dialog);
      await dialog.waitFor({ state: 'detached' });
    },
  };
}

it('makes a profile, versions its edits, moves the default, and disables and removes it', async ({
  signInAs,
  agent,
  onTestFinished,
}) => {
  const [name, model] = [`${agent}-deep`, `${agent}/scripted`];
  const original = (await admin.getConfig()).profiles.find((one) => one.default)!;
  onTestFinished(async () => {
    await admin.applyConfig({ profiles: [original] });
  });
  const { page } = await signInAs('admin');
  await page.goto(`${url}/admin/models`);
  const { dialog, press, field, table, pick, save } = modelsPage(page);

  await press('New profile');
  expect(await dialog.innerText()).toContain('a fast model for steps');
  expect(await field('Router level').inputValue()).toBe('none');
  await field('Name').fill(name);
  await pick('Base model', model);
  await pick('Economy model', model);
  await pick('Worker model', model);
  await field('Judge level').selectOption('high');
  await field('Low').check();
  await field('Usual level').selectOption('low');
  await field('Cost cap ($)').fill('0.5');
  await field('The default').check();
  await save();
  const first = await stored(name);
  expect(first).toMatchObject({
    version: 1,
    default: true,
    model,
    economyModel: model,
    maxUsd: 0.5,
    reasoningLevels: ['low'],
    reasoning: 'low',
  });
  expect(first?.stages).toEqual({ worker: { model }, judge: { reasoning: 'high' } });
  const defaults = table('Profiles')
    .getByRole('row')
    .filter({ has: page.getByText('Default', { exact: true }) });
  expect(await defaults.allInnerTexts()).toEqual([expect.stringContaining(name)]);

  await admin.applyConfig({ profiles: [original] });
  await page.reload();
  await press(`Edit ${name}`);
  await field('Cost cap ($)').fill('');
  await field('Enabled').uncheck();
  await save();
  await press(`History of ${name}`);
  await dialog.getByText('$0.50 → not set').waitFor();
  await press('Restore version 1');
  await dialog.getByText('not set → $0.50').waitFor();
  await save('Close');
  expect(await stored(name)).toEqual({ ...first, version: 3, default: undefined, disabled: true });

  await press(`Remove ${name}`);
  await press('Remove', page.getByRole('alertdialog'));
  await page.getByRole('alertdialog').waitFor({ state: 'detached' });
  expect(await stored(name)).toBeUndefined();
});

it('adds a provider with profiles from its list, prices a model, and disables it', async ({
  signInAs,
  agent,
  onTestFinished,
}) => {
  const [name, id] = [`${agent}-lab`, `${agent}-chat`];
  const server = await startModel([id, 'text-embedding-3-small']);
  onTestFinished(() => server.close());
  const { page } = await signInAs('admin');
  await page.goto(`${url}/admin/models`);
  const { dialog, press, field, table, save } = modelsPage(page);

  await press('Add a provider');
  await field('Name').fill(name);
  await field('Base URL').fill(`${server.url}/wrong`);
  await field('API key').fill('the-lab-key');
  await press('Test and save');
  expect(await dialog.getByRole('alert').innerText()).toContain('No such route.');
  await field('Base URL').fill(server.url);
  await save('Test and save');
  expect(await stored(id)).toMatchObject({ model: `${name}/${id}` });

  const row = table('Models').getByRole('row', { name });
  expect(await row.innerText()).toContain('No price');
  await press(`Edit ${name}/${id}`);
  await field('Context window').fill('8192');
  await field('Input').fill('0.25');
  await field('Output').fill('2');
  await field('Enabled').uncheck();
  await save();
  expect(await row.innerText()).toMatch(/\$0\.25, \$2\.00\s+8,192/);
  expect(await table('Profiles').getByRole('row', { name }).innerText()).toContain(
    'Cannot be used',
  );

  await press(`Edit ${name}`);
  await field('Most calls at once').fill('4');
  await save('Test and save');
  const { providers } = await admin.getConfig();
  expect(providers.find((one) => one.name === name)?.maxConcurrentCalls).toBe(4);
  expect(server.listings.at(-1)?.authorization).toBe('Bearer the-lab-key');
  await press(`Remove ${name}`);
  await press('Remove', page.getByRole('alertdialog'));
  expect(await page.getByRole('alertdialog').getByRole('alert').innerText()).toContain(
    `Profile "${id}"`,
  );
});
