import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { Capstan } from '@capstan/client';
import { sharedStack } from '@capstan/testkit';
import { expect } from 'vitest';
import { SALES_REPORT, uploadSales } from '../api/sales-report.ts';
import { it, PATIENTLY } from './support/fixtures.ts';

it('shows a report, follows its inputs, exports, restores and shares it', async ({
  chat: { page },
  user,
  agent,
  signInAs,
}) => {
  const { admin, url } = sharedStack();
  const { key: apiKey } = await admin.users.createKey(user.id, 'tests');
  const client = new Capstan({ url, apiKey });
  const { id: threadId } = await client.createThread(agent);
  await uploadSales(client, threadId);
  const space = `space-${randomUUID().slice(0, 8)}`;
  const title = `<b>Sales</b> ${space}`;
  const { id } = await client.reports.create({ ...SALES_REPORT, threadId });
  const images = `Seen: <img src="${url}/tracker.png"> ![Logo](${url}/tracker.png)`;
  await client.reports.update(id, {
    title,
    rows: [...SALES_REPORT.rows, { panels: [{ type: 'markdown', text: images }] }],
  });
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const panel = (name: string) => page.getByRole('region', { name, exact: true });

  await page.getByRole('link', { name: 'Reports' }).click();
  await page.getByRole('link', { name: title }).click();
  await panel('Revenue').getByText('525.25').waitFor();
  await expect
    .poll(() => panel('By region').locator('.recharts-rectangle').count(), PATIENTLY)
    .toBe(6);
  await expect.poll(() => panel('Shares').locator('.recharts-sector').count(), PATIENTLY).toBe(3);
  await expect.poll(() => panel('By day').locator('.recharts-dot').count(), PATIENTLY).toBe(5);
  await page.getByRole('button', { name: /^Logo.*Load from/ }).waitFor();
  expect(requested.filter((address) => address.includes('tracker'))).toEqual([]);

  await page.getByLabel('Without customer').fill('Acme');
  await button('Apply').click();
  await expect.poll(() => panel('Orders').locator('tbody tr').count(), PATIENTLY).toBe(3);
  const downloading = page.waitForEvent('download');
  await panel('Orders').getByRole('button', { name: 'Export CSV' }).click();
  const sheet = await text(await (await downloading).createReadStream());
  expect(sheet).toContain("2027-01-05,'=1+1,120.5\r\n2027-02-03,Borealis,-20.25\r\n");

  await page.getByLabel('Since').fill('2030-01-01');
  await button('Apply').click();
  await panel('By region').getByText('No rows match.').waitFor();

  await button('Versions').click();
  await page.getByRole('link', { name: 'View version 1' }).click();
  await page.getByText('This is version 1 of 2').waitFor();
  await button('Restore this version').click();
  await page.getByText('Version 3 by').waitFor();
  await button('Versions').click();
  await button('Restore version 2').click();
  await page.getByRole('heading', { name: title }).waitFor();

  const { page: other } = await signInAs('admin');
  await other.goto(`${url}/admin/spaces`);
  await other.getByRole('button', { name: 'New space' }).click();
  await other.getByLabel('Name').fill(space);
  await other.getByRole('button', { name: 'Save' }).click();
  await other.getByRole('cell', { name: space, exact: true }).waitFor();

  await page.goto((await admin.users.createSignInLink(user.id)).url);
  await page.getByRole('link', { name: 'Reports' }).click();
  await page.getByRole('link', { name: title }).click();
  await button('Share').click();
  await page.getByRole('dialog').getByLabel('Space').selectOption(space);
  await button('Save').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  const { page: viewer } = await signInAs('viewer');
  await viewer.setViewportSize({ width: 375, height: 700 });
  await viewer.goto(`${url}/reports/${id}`);
  await viewer.getByText('525.25').waitFor();
  const chart = viewer.getByRole('region', { name: 'By region' }).getByRole('application');
  const { x, width } = (await chart.boundingBox())!;
  expect(x + width).toBeLessThan(375);
  expect(await viewer.getByRole('button', { name: /^(Delete|Share|Versions)$/ }).count()).toBe(0);
  await admin.removeConfigEntry('spaces', space);
});
