import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { gate } from '@capstan/testkit';
import { expect } from 'vitest';
import { it, python, working } from './support/analyst.ts';
import { PATIENTLY } from './support/fixtures.ts';

const PYTHON = resolve(import.meta.dirname, '../../.capstan/python/bin/python');
const UPLOADS = /\/threads\/[^/]+\/files$/;

const WORKBOOK = `
import io, sys, openpyxl
book = openpyxl.Workbook()
for row in [["Orders by region"], [], ["region", "amount"], ["North", 1200], ["South", 310], ["North", 34]]:
    book.active.append(row)
book.save(content := io.BytesIO())
sys.stdout.buffer.write(content.getvalue())`;

const CHART = `import pandas as pd

totals = pd.read_excel("orders.xlsx", skiprows=2).groupby("region").amount.sum()
totals.plot.barh(figsize=(6, 1.6), ylabel="").figure.savefig("totals.png", bbox_inches="tight")
print(totals.to_string())`;

const sql = 'SELECT region, sum(amount) AS total FROM orders GROUP BY 1 ORDER BY 1';
const REPORT = {
  title: 'Orders by region',
  queries: [{ name: 'totals', sql }],
  rows: [{ panels: [{ type: 'table', title: 'Totals', query: 'totals' }] }],
};

const text = (name, content) => ({ name, buffer: Buffer.from(content) });
const chip = (within, name) => within.getByRole('button', { name: new RegExp(`^${name}`) });

/** Drops or pastes a file, with any other flavours that the clipboard would hold. */
function hand(target, type, name, flavours = {}) {
  return target.evaluate(
    (element, given) => {
      const data = new DataTransfer();
      data.items.add(new File(['a,b\n1,2\n'], given.name));
      for (const [kind, value] of Object.entries(given.flavours)) data.setData(kind, value);
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(
        new (given.type === 'drop' ? DragEvent : ClipboardEvent)(given.type, options),
      );
    },
    { type, name, flavours },
  );
}

it('goes from an uploaded workbook to a chart and a saved report, and shows the same after a reload', async ({
  chat,
  model,
}) => {
  const { page, answers, messages } = chat;
  await chat.attach({ name: 'orders.xlsx', buffer: execFileSync(PYTHON, ['-c', WORKBOOK]) });
  await chip(page, 'orders.xlsx 3 rows × 2 columns').waitFor();
  const calls = [
    { name: 'data__query', args: { sql } },
    python(CHART),
    { name: 'reports__create', args: REPORT },
  ];
  await chat.send(
    working(model, calls, 'North leads: ![the chart](sandbox:/workspace/totals.png)'),
  );
  await chat.ended();

  async function readAll() {
    await chat.drawn('totals.png');
    await chat.drawn('the chart');
    await chip(messages, 'orders.xlsx 3 rows × 2 columns').waitFor();
    await chip(answers, 'Done Query data').click();
    await chip(answers, 'Done Run Python').click();
    await answers.getByText('Peak memory').waitFor();
    return messages.innerText();
  }
  const live = await readAll();
  expect(await answers.getByRole('cell').allInnerTexts()).toEqual([
    'North',
    '1234',
    'South',
    '310',
  ]);
  expect(await answers.getByRole('group', { name: 'Code' }).innerText()).toContain(CHART);
  expect(await answers.getByRole('group', { name: 'Output' }).innerText()).toMatch(/North +1234/);
  expect(live).toMatch(
    /Time\s+[\d.]+ m?s\s+Peak memory\s+[\d.]+ MB\s+Tier\s+(Bubblewrap|Seatbelt)/,
  );
  await page.reload();
  await chat.ended();
  expect(await readAll()).toBe(live);

  await answers.getByRole('link', { name: /^Orders by region/ }).click();
  await page
    .getByRole('region', { name: 'Totals' })
    .getByText(/1,?234/)
    .waitFor();
});

it('takes files by drop and paste, keeps them through a reload, and deletes them', async ({
  chat,
  model,
}) => {
  const { page, composer } = chat;
  await hand(page.getByText('What are we working on?'), 'drop', 'dropped.csv');
  await chip(page, 'dropped.csv 1 row').waitFor();
  await hand(composer, 'paste', 'cells.png', { 'text/plain': '1\t2', 'text/html': '<table>' });
  await hand(composer, 'paste', 'pasted.csv');
  await hand(composer, 'paste', 'mistake.csv');
  await chat.button('Remove mistake.csv').waitFor();
  await page.reload();
  await chat.button('Remove mistake.csv').click();
  await chat.button('2 files').waitFor();
  await chat.send(working(model, []));
  await chat.ended();

  await chat.button('2 files').click();
  const panel = page.getByRole('dialog', { name: 'Files of this chat' });
  await panel.getByText('16 bytes of 1 GB used').waitFor();
  await chat.button('Delete dropped.csv').click();
  await chat.button('Delete').click();
  await panel.getByText('8 bytes of 1 GB used').waitFor();
  await chat.button('Close').click();
  const sent = page.getByRole('group', { name: 'Files of the message' }).getByRole('listitem');
  expect(await sent.allInnerTexts()).toEqual([expect.stringContaining('pasted.csv')]);
});

it('holds the message for an upload, which can be cancelled, or tried again after a failure', async ({
  chat,
}) => {
  const { page } = chat;
  const slow = gate();
  await page.route(UPLOADS, async (route) => {
    if (route.request().method() !== 'POST') return route.fallback();
    await slow.pass();
    return route.abort();
  });
  await chat.composer.fill('Sum it');
  await chat.attach(text('slow.csv', 'a\n1\n'));
  await page.getByRole('progressbar', { name: 'Uploading slow.csv' }).waitFor();
  await slow.reached;
  expect(await chat.button('Send').isDisabled()).toBe(true);
  await chat.button('Cancel slow.csv').click();
  await expect.poll(() => chat.button('Send').isDisabled(), PATIENTLY).toBe(false);
  expect(await chat.alerts.count()).toBe(0);

  slow.open();
  await chat.attach(text('cut.csv', 'a\n1\n'));
  expect(await chat.alerts.innerText()).toContain(
    'cut.csv was not added. Capstan could not be reached.',
  );
  await page.unroute(UPLOADS);
  await chat.button('Try again').click();
  await chip(page, 'cut.csv 1 row').waitFor();
  await chat.button('1 file').waitFor();
});

it('shows what was ambiguous in a table, and lets the person settle it', async ({ chat }) => {
  const { page } = chat;
  await chat.attach(text('days.csv', 'day,count\n01/02/2026,1\n03/04/2026,2\n'));
  const notes = page.getByRole('list', { name: 'Notes on the files' });
  expect(await notes.innerText()).toMatch(/month/i);

  await chat.button('Choose here').click();
  await page.getByLabel('Dates', { exact: true }).selectOption('mdy');
  await chat.button('Read again').click();
  await page.getByText('2026-01-02 to 2026-03-04').waitFor();
  await chat.button('Close').click();
  expect(await notes.count()).toBe(0);
});

it('saves a page or a drawing that code made, and never shows it', async ({ chat, model }) => {
  const content =
    '<svg xmlns="http://www.w3.org/2000/svg"><script>document.title = 1</script></svg>';
  const code = `for name in ["my page.html", "a.svg", "b.png"]: open(name, "w").write('${content}')`;
  await chat.send(
    working(model, [python(code)], 'See [the page](my%20page.html), ![drawing](a.svg).'),
  );
  await chat.answers.getByText('b.png cannot be shown').waitFor();

  for (const [link, name] of [
    ['the page', 'my page.html'],
    ['drawing', 'a.svg'],
    ['Download b.png', 'b.png'],
  ]) {
    const saving = chat.page.waitForEvent('download');
    await chat.answers.getByRole('link', { name: link, exact: true }).click();
    const saved = await saving;
    expect([saved.suggestedFilename(), await readFile(await saved.path(), 'utf8')]).toEqual([
      name,
      content,
    ]);
  }
  expect(await chat.messages.locator('img').count()).toBe(0);
});
