import { startSite } from '@capstan/testkit';
import { expect } from 'vitest';
import { it } from './support/fixtures.ts';

it('lets a person add a webhook, test it and delete it', async ({ signInAs }) => {
  await using site = await startSite((_request, response) => response.end());
  const { page } = await signInAs('editor');
  await page.getByRole('button', { name: /^Menu for/ }).click();
  await page.getByRole('menuitem', { name: 'Webhooks' }).click();
  await page.getByRole('button', { name: 'New webhook' }).click();

  await page.getByLabel('Address').fill('https://hooks.invalid/');
  await page.getByRole('button', { name: 'Add' }).click();
  await page.getByText('The host hooks.invalid may not be notified.').waitFor();
  await page.getByLabel('Address').fill(site.url);
  await page.getByRole('button', { name: 'Add' }).click();
  expect(await page.getByLabel('The secret', { exact: true }).textContent()).toMatch(/^whsec_/);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Send a test' }).click();
  await page.getByText('Delivered').waitFor();
  expect(site.requests).toHaveLength(1);

  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await page.getByText('No webhooks').waitFor();
});
