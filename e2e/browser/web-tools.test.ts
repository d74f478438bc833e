import { sharedStack } from '@capstan/testkit';
import { expect } from 'vitest';
import { it } from './support/fixtures.ts';

it('lets an administrator turn a web tool on, and off again', async ({ signInAs }) => {
  const { admin, url } = sharedStack();
  const { page } = await signInAs('admin');
  await page.goto(`${url}/admin/web`);
  const row = page.getByRole('row', { name: /web__fetch/ });

  await row.getByRole('button', { name: 'Turn on' }).click();
  await row.getByText('On', { exact: true }).waitFor();
  expect((await admin.getConfig()).webTools).toEqual([{ name: 'fetch', enabled: true }]);

  await row.getByRole('button', { name: 'Turn off' }).click();
  await row.getByText('Off', { exact: true }).waitFor();
  expect((await admin.getConfig()).webTools).toEqual([{ name: 'fetch', enabled: false }]);
});
