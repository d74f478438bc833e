import { sharedStack, startMcpServer } from '@capstan/testkit';
import { expect } from 'vitest';
import { it, python, working } from './support/analyst.ts';

it('says why a run was refused or ended badly, without a click', async ({ chat, model }) => {
  const calls = [
    python(`import socket\nsocket.create_connection(('127.0.0.1', ${new URL(model.url).port}))`),
    {
      name: 'sandbox__run_bash',
      args: { command: 'echo so far; mkfifo queue; echo oh no >&2; exit 3' },
    },
  ];
  await chat.send(working(model, calls));
  await chat.ended();
  expect(await chat.answers.getByRole('list', { name: 'Refusals' }).innerText()).toMatch(
    /The (syntax check|audit hook) refused .*socket.*network/is,
  );

  expect(await chat.answers.getByRole('note').innerText()).toContain('queue');

  await chat.answers.getByRole('button', { name: /^Run a command.*Exit code 3$/ }).click();
  const section = (name) => chat.answers.getByRole('group', { name }).locator('pre').innerText();
  expect([await section('Output'), await section('Errors')]).toEqual(['so far\n', 'oh no\n']);
});

it("nests a sub-agent's work in its call, live and after a reload", async ({ chat, model }) => {
  const task = working(model, [python('open("sum.txt", "w").write("42")')], 'It is in sum.txt.');
  await chat.send(working(model, [{ name: 'sandbox__delegate', args: { task } }]));
  await chat.ended();
  const nested = chat.answers.getByRole('region', { name: 'Sub-agent' });
  const live = await nested.innerText();
  expect(live).toMatch(/Run Python.*sum\.txt\s+2 bytes.*It is in sum\.txt\./s);
  expect(live).not.toContain('Over.');
  expect(await chat.answers.getByRole('link', { name: 'Download sum.txt' }).count()).toBe(1);
  await chat.page.reload();
  expect(await nested.innerText()).toBe(live);
});

it('shows a large result as a file with its shape', async ({
  chat,
  model,
  agent,
  onTestFinished,
}) => {
  const rows = Array.from({ length: 5000 }, (_, id) => ({ id, name: `Customer ${id}` }));
  const run = () => JSON.stringify(rows);
  const server = await startMcpServer([{ name: 'export', hints: { readOnlyHint: true }, run }]);
  onTestFinished(server.close);
  await sharedStack().admin.applyConfig({ mcpServers: [{ name: agent, url: server.url }] });
  await chat.send(working(model, [{ name: `ext__${agent}__export` }]));
  await chat.answers.getByText('The model got a receipt for it.').waitFor();
  expect(await chat.answers.innerText()).toContain('5,000 rows × 2 columns');
});

it('shows an administrator the tier, and reruns the probe with a few refusals', async ({
  signInAs,
}) => {
  const chat = await signInAs('admin');
  const { page } = chat;
  await page.goto(`${sharedStack().url}/admin/sandbox`);
  await page.getByText(/^Tier: (Bubblewrap|Seatbelt)$/).waitFor();
  await chat.button('Run the probe again').click();
  const refusals = page.getByRole('table', { name: 'Refusals' });
  expect(await refusals.innerText()).toContain('Passed');
  expect(await page.getByText('Failed', { exact: true }).count()).toBe(0);

  const status = await sharedStack().admin.sandbox.status();
  const json = { ...status, tier: null, reason: 'User namespaces are switched off.' };
  await page.route('**/api/v1/sandbox', (route) => route.fulfill({ json }));
  await page.reload();
  expect(await chat.alerts.innerText()).toMatch(/tools are off\s+User namespaces are switched off/);
});
