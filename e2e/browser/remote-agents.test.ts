import { agUi, sharedStack, startRemoteAgent } from '@capstan/testkit';
import { expect } from 'vitest';
import { it } from './support/fixtures.ts';

const { url } = sharedStack();

it('registers a remote agent, chats with it, and answers its question', async ({
  signInAs,
  agent,
}) => {
  await using server = await startRemoteAgent(({ n }) =>
    n === 0
      ? [
          ...agUi.says('I found the order.'),
          ...agUi.calls('pay', 'refund_order', { order: 'A-17' }),
          agUi.interrupted({ id: 'may', reason: 'tool_call', message: 'Refund order A-17?' }),
        ]
      : [agUi.result('pay', 'Refunded.'), ...agUi.answer('The refund is on its way.')],
  );
  const name = `${agent}-far`;
  const { page } = await signInAs('admin');
  await page.goto(`${url}/admin/agents`);
  const dialog = page.getByRole('dialog');

  await page.getByRole('button', { name: 'Add a remote agent' }).click();
  await dialog.getByLabel('Name').fill(name);
  await dialog.getByLabel('AG-UI URL').fill(server.url);
  await dialog.getByLabel('Bearer token').fill('far-token');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: `Edit ${name}` }).click();
  await dialog.getByLabel('Description').fill('Handles refunds.');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('row', { name: /Remote.*Handles refunds/ }).waitFor();

  await page.goto(url);
  await page.getByRole('button', { name: /^Agent:/ }).click();
  await page.getByRole('menuitemradio', { name }).click();
  await page.getByRole('textbox', { name: 'Message' }).fill('Refund my order');
  await page.getByRole('button', { name: 'Send' }).click();
  const call = page.locator('[data-tool]', { hasText: 'Refund order' }).first();
  await call.getByRole('img', { name: 'Waiting' }).waitFor();
  await page.getByRole('button', { name: 'Yes', exact: true }).click();
  await page.getByText('The refund is on its way.').first().waitFor();

  expect(server.runs[1]).toMatchObject({
    headers: { authorization: 'Bearer far-token' },
    input: { resume: [{ interruptId: 'may', payload: { approved: true } }] },
  });
});
