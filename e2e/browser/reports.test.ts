import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { Capstan, type NewReport, type User } from '@capstan/client';
import { sharedStack } from '@capstan/testkit';
import { expect, onTestFinished } from 'vitest';
import { SALES_REPORT, uploadSales } from '../api/sales-report.ts';
import { it, working } from './support/analyst.ts';
import { PATIENTLY } from './support/fixtures.ts';

const TITLE = '<b>Sales</b>';
const NOTE: NewReport = {
  title: 'Note',
  rows: [{ panels: [{ type: 'markdown', text: 'All is well.' }] }],
};

async function clientOf({ id }: User): Promise<Capstan> {
  const { admin, url } = sharedStack();
  return new Capstan({ url, apiKey: (await admin.users.createKey(id, 'tests')).key });
}

async function newSpace(): Promise<string> {
  const { admin } = sharedStack();
  const name = `space-${randomUUID().slice(0, 8)}`;
  await admin.applyConfig({ spaces: [{ name }] });
  onTestFinished(() => admin.removeConfigEntry('spaces', name));
  return name;
}

it('shows every kind of panel, also on a phone, follows the inputs, and exports a table', async ({
  chat: { page },
  user,
  agent,
}) => {
  const { url } = sharedStack();
  const client = await clientOf(user);
  const { id: threadId } = await client.createThread(agent);
  await uploadSales(client, threadId);
  const images = `Seen: <img src="${url}/tracker.png"> ![Logo](${url}/tracker.png)`;
  await client.reports.create({
    ...SALES_REPORT,
    threadId,
    title: TITLE,
    rows: [...SALES_REPORT.rows, { panels: [{ type: 'markdown', text: images }] }],
  });
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  const apply = page.getByRole('button', { name: 'Apply' });
  const panel = (name: string) => page.getByRole('region', { name, exact: true });

  await page.getByRole('link', { name: 'Reports' }).click();
  await page.setViewportSize({ width: 375, height: 700 });
  await page.getByRole('link', { name: TITLE }).click();
  await panel('Revenue').getByText('525.25').waitFor();
  await expect
    .poll(() => panel('By region').locator('.recharts-rectangle').count(), PATIENTLY)
    .toBe(6);
  await expect.poll(() => panel('Shares').locator('.recharts-sector').count(), PATIENTLY).toBe(3);
  await expect.poll(() => panel('By day').locator('.recharts-dot').count(), PATIENTLY).toBe(5);
  const { x, width } = (await panel('By region').getByRole('application').boundingBox())!;
  expect(x + width).toBeLessThan(375);
  await page.getByRole('button', { name: /^Logo.*Load from/ }).waitFor();
  expect(requested.filter((address) => address.includes('tracker'))).toEqual([]);

  await page.getByLabel('Without customer').fill('Acme');
  await apply.click();
  await expect.poll(() => panel('Orders').locator('tbody tr').count(), PATIENTLY).toBe(3);
  const downloading = page.waitForEvent('download');
  await panel('Orders').getByRole('button', { name: 'Export CSV' }).click();
  const sheet = await text(await (await downloading).createReadStream());
  expect(sheet).toContain("2027-01-05,'=1+1,120.5\r\n2027-02-03,Borealis,-20.25\r\n");

  await page.getByLabel('Since').fill('2030-01-01');
  await apply.click();
  await panel('By region').getByText('No rows match.').waitFor();
});

it('shows an earlier version, and restores it from there or from the list', async ({
  chat: { page },
  user,
}) => {
  const { reports } = await clientOf(user);
  const { id } = await reports.create(NOTE);
  await reports.update(id, { title: TITLE });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto(`${sharedStack().url}/reports/${id}`);

  await button('Versions').click();
  await page.getByRole('link', { name: 'View version 1' }).click();
  await page.getByText('This is version 1 of 2').waitFor();
  await button('Restore this version').click();
  await page.getByText('Version 3 by').waitFor();
  await button('Versions').click();
  await button('Restore version 2').click();
  await page.getByRole('heading', { name: TITLE }).waitFor();
  expect((await reports.versions(id)).items.map(({ restoredFrom }) => restoredFrom)).toEqual([
    2,
    1,
    null,
    null,
  ]);
});

it('shares a report in a new space, where a viewer can read it and change nothing', async ({
  signInAs,
}) => {
  const { admin, url } = sharedStack();
  const space = `space-${randomUUID().slice(0, 8)}`;
  const { page } = await signInAs('admin');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto(`${url}/admin/spaces`);
  await button('New space').click();
  await page.getByLabel('Name').fill(space);
  await button('Save').click();
  await page.getByRole('cell', { name: space, exact: true }).waitFor();
  onTestFinished(() => admin.removeConfigEntry('spaces', space));

  const owner = await admin.users.create({ name: 'Owner', role: 'editor' });
  const { id } = await (await clientOf(owner)).reports.create(NOTE);
  await page.goto((await admin.users.createSignInLink(owner.id)).url);
  await page.getByRole('button', { name: 'Menu for Owner' }).waitFor();
  await page.goto(`${url}/reports/${id}`);
  await button('Share').click();
  await page.getByRole('dialog').getByRole('combobox', { name: 'Space' }).selectOption(space);
  await button('Save').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  const { page: viewer } = await signInAs('viewer');
  await viewer.goto(`${url}/reports/${id}`);
  await viewer.getByText('All is well.').waitFor();
  expect(await viewer.getByRole('button', { name: /^(Delete|Share|Versions)$/ }).count()).toBe(0);
});

it('moves a viewer on to the version that its owner has saved meanwhile', async ({
  user,
  signInAs,
}) => {
  const { reports } = await clientOf(user);
  const { id } = await reports.create({
    title: 'Older',
    queries: [{ name: 'q', sql: "SELECT 'North' AS region" }],
    rows: [{ panels: [{ type: 'table', query: 'q' }] }],
  });
  await reports.file(id, await newSpace());
  const { page } = await signInAs('viewer');
  await page.goto(`${sharedStack().url}/reports/${id}`);
  await page.getByText('North').waitFor();

  await reports.update(id, { title: 'Newer' });
  await page.getByRole('button', { name: 'Export CSV' }).click();
  await page.getByRole('heading', { name: 'Newer' }).waitFor();
  expect(await page.getByRole('main').getByRole('alert').count()).toBe(0);
});

it('says that a report is shared before the person approves a change to it', async ({
  chat,
  user,
  model,
}) => {
  const { reports } = await clientOf(user);
  const { id } = await reports.create(NOTE);
  const space = await newSpace();
  await reports.file(id, space);

  await chat.send(working(model, [{ name: 'reports__update', args: { id, title: 'Plans' } }]));
  expect(await chat.approvals.getByText('The report is').innerText()).toBe(
    `The report is Note. It is shared in the space “${space}”.`,
  );
});
