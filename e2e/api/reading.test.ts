import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { ReadOptions, WorkspaceFile } from '@capstan/client';
import { expect, it } from 'vitest';
import { useWorld } from './world.ts';

const PYTHON = resolve(import.meta.dirname, '../../.capstan/python/bin/python');

const world = await useWorld();

/** The file that some Python writes to `out`. */
function made(code: string): Buffer {
  const program = `import io, sys\nout = io.BytesIO()\n${code}\nsys.stdout.buffer.write(out.getvalue())`;
  return execFileSync(PYTHON, ['-c', program]);
}

function upload(
  threadId: string,
  name: string,
  content: string | Buffer,
  options?: ReadOptions,
): Promise<WorkspaceFile> {
  return world.client.files.upload(threadId, name, new Blob([Buffer.from(content)]), options);
}

/** Has the model make the calls, and returns what it was told. */
async function toolsSay(threadId: string, ...calls: [string, Record<string, unknown>][]) {
  const { tag, requests } = world.model.script(({ toolResults }) =>
    toolResults.length > 0
      ? { text: 'Seen.' }
      : { calls: calls.map(([name, args]) => ({ name, args })) },
  );
  await world.settled(await world.say(threadId, tag));
  return requests[1]?.toolResults ?? [];
}

it('gives SQL the same table from a German export, a workbook and JSON as from a clean file', async () => {
  const threadId = await world.thread({ tools: ['data__*'] });
  const files = {
    'clean.csv': 'city,day,amount\nZürich,2025-03-04,1200.5\nKöln,2025-03-31,-34\n',
    'export.csv': Buffer.from(
      'Umsätze\r\n\r\ncity;day;amount\r\nZürich;04.03.2025;1.200,50\r\n;;\r\n' +
        'Köln;31.03.2025;34,00-\r\nSumme;;1.166,50\r\n',
      'latin1',
    ),
    'book.xlsx': made(`import datetime, openpyxl
book = openpyxl.Workbook()
book.active.append(["Read me first"])
sheet = book.create_sheet("Sales")
for row in [["Sales"], [], ["city", "day", "amount"], ["Zürich", datetime.date(2025, 3, 4), 1200.5], ["Köln", "31 Mar 2025", -34]]:
    sheet.append(row)
book.save(out)`),
    'api.json': JSON.stringify({
      items: [
        { city: 'Zürich', day: '2025-03-04', amount: 1200.5 },
        { city: 'Köln', day: '2025-03-31', amount: -34 },
      ],
    }),
  };
  const tables = [];
  for (const [name, content] of Object.entries(files)) {
    tables.push((await upload(threadId, name, content)).table);
  }
  for (const table of tables) expect(table?.columns).toEqual(tables[0]?.columns);

  const all = tables.map((table) => `FROM ${table?.name}`).join(' UNION ALL ');
  const sql = `SELECT sum(amount), max(day) FROM (${all}) WHERE city IN ('Zürich', 'Köln')`;
  const [answer] = await toolsSay(threadId, ['data__query', { sql }]);
  expect(answer).toMatch(/4666.*2025-03-31/s);
});

it('says which dates are ambiguous, and reads them once it is told their order', async () => {
  const threadId = await world.thread();
  const content = 'day,note\n03/04/2025,with a \0 in it\n';
  expect(await upload(threadId, 'days.csv', content)).toMatchObject({
    table: { columns: [{ type: 'VARCHAR' }, { examples: ['with a \0 in it'] }] },
    reading: { notes: [expect.stringMatching(/ambiguous.*"03\/04\/2025" in row 2/)] },
  });
  expect(await upload(threadId, 'days.csv', content, { dateOrder: 'dmy' })).toMatchObject({
    path: 'days.csv',
    table: { columns: [{ type: 'DATE', min: '2025-04-03' }, {}] },
    reading: { notes: [] },
  });
});

it('lets any agent search a long document and read it by page, in that thread only', async () => {
  const [threadId, other] = [await world.thread(), await world.thread()];
  const lease = made(`import docx
document = docx.Document()
for page in range(1, 31):
    document.add_paragraph("The deposit is 4,321 euros." if page == 17 else f"Clause {page}. " * 200)
    document.add_page_break()
document.save(out)`);
  const { reading } = await upload(threadId, 'lease.docx', lease);
  expect(reading).toMatchObject({ kind: 'document', pages: 30 });

  expect(
    await toolsSay(
      threadId,
      ['documents__search', { query: 'Deposit' }],
      ['documents__read', { path: 'lease.docx', page: 17 }],
      ['documents__read', { path: 'lease.docx', lastPage: 30 }],
      ['documents__read', { path: 'lease.docx', page: 31 }],
      ['documents__read', { path: 'lease.pdf' }],
    ),
  ).toEqual([
    expect.stringMatching(/1 of 30 pages match.*lease\.docx, page 17.*4,321/s),
    expect.stringMatching(/page 17 of 30.*4,321/s),
    expect.stringMatching(/Read on from page 1\d/),
    expect.stringContaining('the last is page 30'),
    expect.stringContaining('There are: "lease.docx"'),
  ]);
  const [elsewhere] = await toolsSay(other, ['documents__search', { query: 'deposit' }]);
  expect(elsewhere).not.toContain('4,321');
});

it('reports a scan as such, and knows an image by its content', async () => {
  const threadId = await world.thread();
  const picture = (format: string): Buffer =>
    made(`from PIL import Image\nImage.new("RGB", (30, 20)).save(out, "${format}")`);
  expect((await upload(threadId, 'scan.pdf', picture('PDF'))).reading).toEqual({
    kind: 'unreadable',
    reason: expect.stringContaining('no text: it is a scan'),
  });
  expect((await upload(threadId, 'photo.png', picture('JPEG'))).reading).toMatchObject({
    mimeType: 'image/jpeg',
    width: 30,
    height: 20,
  });
});

it('refuses an explosive archive, and keeps nothing of it', async () => {
  const threadId = await world.thread();
  const bomb = gzipSync(Buffer.alloc(40 * 2 ** 20));
  await expect(upload(threadId, 'rows.csv.gz', bomb)).rejects.toMatchObject({
    status: 413,
    message: expect.stringContaining('unpacks to'),
  });
  expect((await world.client.files.list(threadId)).items).toEqual([]);
});
