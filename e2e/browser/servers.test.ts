import { sharedStack, startMcpServer } from '@capstan/testkit';
import { expect } from 'vitest';
import { it, PATIENTLY } from './support/fixtures.ts';

it('tests a new server, shows and changes its policy, and grants a tool', async ({
  profile,
  agent,
  onTestFinished,
}) => {
  const { admin } = sharedStack();
  const server = await startMcpServer(
    [
      { name: 'find', description: '<b>Finds</b> a customer', hints: { readOnlyHint: true } },
      { name: 'note' },
      { name: 'broken', inputSchema: null },
    ],
    { token: 'sk-of-the-crm' },
  );
  onTestFinished(server.close);
  const name = `${agent}-crm`;
  const { id } = await admin.users.create({ name: 'Operator', role: 'admin' });
  const page = await profile.newPage();
  const button = (label: string) => page.getByRole('button', { name: label, exact: true });
  await page.goto((await admin.users.createSignInLink(id)).url);
  await page.getByRole('link', { name: 'Administration' }).click();
  await page.getByRole('link', { name: 'Servers' }).click();

  await button('Add server').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('URL').fill(server.url);
  await button('Test and add').click();
  await button('Save anyway').waitFor();
  expect(await page.getByRole('dialog').innerText()).toContain('401');
  await page.getByLabel('Token', { exact: true }).fill('sk-of-the-crm');
  await button('Test and add').click();

  await page.getByText('It works, and has 2 tools').waitFor();
  await page.getByText('<b>Finds</b> a customer').waitFor();
  await page.getByText(/"broken".*set aside/).waitFor();
  const note = page.getByRole('row').filter({ hasText: '__note' });
  expect(await note.innerText()).toContain('Needs approval');
  await note.getByLabel('Always confirm').click();
  await expect.poll(() => note.innerText(), PATIENTLY).toContain('Always needs approval');

  await button('Grant to an agent').click();
  await page.getByLabel('Agent', { exact: true }).selectOption(agent);
  await page.getByLabel('All its tools').uncheck();
  await page.getByRole('dialog').getByLabel('find').check();
  await button('Grant').click();
  await page.getByText(`Granted to ${agent}`).waitFor();

  await button('Edit').click();
  await page.getByLabel('Teams').fill('sales,');
  await page.getByText('Approvals, input, protocol and limits').click();
  await page.getByLabel('Most calls at once').fill('4');
  await button('Test and save').click();
  await page.getByText('Open to sales').waitFor();

  const { agents, mcpServers } = await admin.getConfig();
  expect(agents.find((entry) => entry.name === agent).tools.at(-1)).toBe(`ext__${name}__find`);
  expect(mcpServers.find((entry) => entry.name === name)).toMatchObject({
    alwaysConfirm: ['note'],
    maxConcurrentCalls: 4,
  });
});
