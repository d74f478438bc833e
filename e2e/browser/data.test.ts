import { sharedStack } from '@capstan/testkit';
import { expect } from 'vitest';
import { startSource } from '../api/source.ts';
import { unique } from '../api/world.ts';
import { it } from './support/fixtures.ts';

it('publishes a dataset, connects a source and saves a query', async ({ signInAs }) => {
  const stack = sharedStack();
  const [dataset, source, query] = [unique('sales'), unique('shop'), unique('total')];
  const { url, password } = await startSource(stack);
  const { page } = await signInAs('admin');
  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const fill = (label: string, text: string) =>
    dialog.getByLabel(label, { exact: true }).first().fill(text);
  const row = (name: string) => page.getByRole('row').filter({ hasText: name });
  await page.getByRole('link', { name: 'Administration' }).click();
  await page.getByRole('link', { name: 'Data', exact: true }).click();

  await press('Publish a dataset');
  await fill('Name', dataset);
  await dialog.getByLabel('File', { exact: true }).setInputFiles({
    name: 'orders.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('region,value,day\nnorth,1200,03/04/2027\nsouth,5,05/04/2027\n'),
  });
  await dialog.getByLabel('Dates like').selectOption('Day first');
  await fill('Description', '<b>All</b> orders');
  await fill('Teams', 'sales,');
  await press('Publish');
  await row(dataset).getByText('<b>All</b> orders').waitFor();
  await row(dataset).getByRole('button', { name: '2 rows' }).click();
  await row(dataset).getByText('day date').waitFor();

  await press('Connect a source');
  await fill('Name', source);
  await fill('URL', url);
  await fill('Password', 'wrong');
  await fill('Teams', 'sales,');
  await press('Test and save');
  await dialog.getByText('password authentication failed').waitFor();
  await fill('Password', password);
  await press('Test and save');
  await row(source).waitFor();
  await press(`Edit ${source}`);
  await fill('Description', 'The web shop');
  await press('Test and save');
  await row(source).getByText('The web shop').waitFor();

  await press('Save a query');
  await fill('Name', query);
  await fill('Description', 'The largest orders.');
  await fill('SQL', `SELECT region FROM ${dataset} ORDER BY value DESC LIMIT $top`);
  await press('Check and save');
  await dialog.getByText('$top, but there is no such parameter').waitFor();
  await press('Add parameter');
  const parameter = dialog.getByRole('group', { name: 'Parameter 1' });
  await parameter.getByLabel('Name').fill('top');
  await parameter.getByLabel('Type').selectOption('integer');
  await parameter.getByLabel('Default', { exact: true }).fill('10');
  await press('Check and save');
  await row(query).getByText(`data__${query}(top)`).waitFor();
  const { savedQueries } = await stack.admin.getConfig();
  expect(savedQueries.find(({ name }) => name === query)?.parameters).toMatchObject([
    { name: 'top', type: 'integer', default: 10 },
  ]);
  await press(`Edit ${dataset}`);
  await press('Cancel');

  for (const name of [query, source, dataset]) {
    await press(`Remove ${name}`);
    await press('Remove');
    await page.getByRole('alertdialog').waitFor({ state: 'detached' });
    expect(await row(name).count()).toBe(0);
  }
});
