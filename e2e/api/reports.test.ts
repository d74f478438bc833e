import type { NewReport, Report } from '@capstan/client';
import type { Interrupt, ToolPart } from '@capstan/contracts';
import { sql } from '@capstan/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { SALES_REPORT, uploadSales } from './sales-report.ts';
import { startSource } from './source.ts';
import { unique, useWorld, type World } from './world.ts';

const world = await useWorld();
const { stack, model } = world;
const { admin } = stack;

const agent = await world.agent({ tools: ['reports__*'] });
const [owner, viewer, outsider] = [
  await world.person(),
  await world.person('viewer'),
  await world.person(),
];
const { reports } = owner.client;
const space = unique('space');
await admin.applyConfig({ spaces: [{ name: space, teams: [space] }] });
for (const member of [owner, viewer]) {
  await admin.users.update((await member.client.me()).id, { teams: [space] });
}
const threadId = await threadWithSales();

async function threadWithSales(csv?: string): Promise<string> {
  const { id } = await owner.client.createThread(agent);
  await uploadSales(owner.client, id, csv);
  return id;
}

/** A report that shows one query as a table. */
function showing(query: string, source?: string): NewReport {
  return {
    title: unique('Report '),
    queries: [{ name: 'q', sql: query, source }],
    rows: [{ panels: [{ type: 'table', query: 'q' }] }],
  };
}

async function rowsOf({ id }: Report, query = 'q', person = owner): Promise<unknown[][]> {
  return (await person.client.reports.run(id, query)).rows;
}

async function refusal(pending: Promise<unknown>): Promise<string> {
  const { status, message } = await pending.then(
    () => ({ status: 200, message: '' }),
    (error: { status: number; message: string }) => error,
  );
  return `${status} ${message}`;
}

/** Has the model make calls one after another, and approves each that asks. */
async function callTools(
  calls: [tool: string, args: object][],
  person: World = owner,
): Promise<{ parts: ToolPart[]; approvals: Interrupt[] }> {
  const { tag } = model.script(({ number }) => {
    const [tool, args] = calls[number] ?? [];
    return tool ? { calls: [{ name: `reports__${tool}`, args: { ...args } }] } : { text: 'Done.' };
  });
  const thread = person === owner ? threadId : (await person.client.createThread(agent)).id;
  const asked = await person.say(thread, tag);
  const approvals: Interrupt[] = [];
  for (;;) {
    const { status, transcript } = await person.settled(asked);
    const parts = transcript.parts.filter((part) => part.kind === 'tool');
    if (status !== 'paused') return { parts, approvals };
    const { items } = await person.client.interrupts.list({ turnId: asked.turnId, status: 'open' });
    approvals.push(...items);
    await person.client.interrupts.answer(items[0]!.id, { decision: 'approve' });
  }
}

it('tells the model all that is wrong, then saves a private report once, unasked, and links to it', async () => {
  const wrong = {
    title: 'Wrong',
    queries: [
      { name: 'all', sql: 'SELECT * FROM sales' },
      { name: 'none', sql: 'SELECT * FROM sales WHERE amount > 1000' },
      { name: 'broken', sql: 'SELECT price FROM sales' },
      { name: 'writing', sql: 'DELETE FROM sales' },
    ],
    rows: [
      {
        panels: [
          { type: 'table', query: 'al' },
          { type: 'line', query: 'all', x: 'date', y: ['customer'] },
          { type: 'table', query: 'none' },
        ],
      },
    ],
  };
  const { parts, approvals } = await callTools([
    ['create', wrong],
    ['create', SALES_REPORT],
    ['create', SALES_REPORT],
    ['list', {}],
  ]);
  const [failed, saved, repeated, listed] = parts;
  expect(approvals).toEqual([]);
  expect(failed?.status).toBe('failed');
  for (const problem of [
    'there is no query named "al"',
    'has no column "date"',
    'column "customer" is VARCHAR, not a number',
    'query "none" returns no rows',
    /Query "broken" failed: .*price/,
    'Query "writing" failed',
  ]) {
    expect(failed?.result).toMatch(problem);
  }

  const { items } = await reports.list();
  expect(items).toMatchObject([{ title: 'Sales', space: null }]);
  const { id } = items[0]!;
  expect(saved?.result).toContain(`${stack.url}/reports/${id}`);
  for (const part of [saved, repeated])
    expect(part?.card).toEqual({ kind: 'report', id, title: 'Sales', version: 1 });
  expect(listed?.result).toContain(id);
});

it('asks before it publishes, updates, clones or deletes', async () => {
  const { id } = await reports.create(showing('SELECT 1 AS one'));
  const published = { ...showing('SELECT 2 AS two'), space };
  const { parts, approvals } = await callTools([
    ['create', published],
    ['update', { id, title: 'Renamed', space }],
    ['get', { id }],
    ['update', { id, makePrivate: true }],
    ['clone', { id }],
    ['delete', { id }],
  ]);
  expect(parts.map(({ status }) => status)).toEqual(Array(6).fill('done'));
  expect(approvals).toMatchObject(
    ['create', 'update', 'update', 'clone', 'delete'].map((tool) => ({ tool: `reports__${tool}` })),
  );
  expect(JSON.parse(parts[2]!.result!)).toMatchObject({ version: 2, space });
  expect((await reports.list({ limit: 2 })).items).toMatchObject([
    { title: 'Copy of Renamed', space: null },
    { title: published.title, space },
  ]);
  expect(await refusal(reports.get(id))).toMatch(/^404/);
  const { items } = await admin.audit.list({ action: 'report', subject: id });
  expect(items.map(({ action }) => action)).toEqual([
    'report.deleted',
    'report.withdrawn',
    'report.filed',
  ]);
});

it('withdraws a report before it changes it, so that its space never sees the change', async () => {
  const { id } = await reports.create(showing('SELECT 1 AS one'));
  await reports.file(id, space);
  await callTools([['update', { id, title: 'Confidential', makePrivate: true }]]);
  const report = await reports.get(id);
  expect(report).toMatchObject({ version: 2, space: null });
  const { items } = await admin.audit.list({ action: 'report.withdrawn', subject: id });
  expect(Date.parse(items[0]!.at)).toBeLessThanOrEqual(Date.parse(report.updatedAt));
});

it('lets someone who may not change things save a private report, and not publish one', async () => {
  const report = showing('SELECT 1 AS one');
  const { parts } = await callTools(
    [
      ['create', { ...report, space }],
      ['create', report],
    ],
    viewer,
  );
  expect(parts.map(({ status }) => status)).toEqual(['refused', 'done']);
  const [{ id }] = (await viewer.client.reports.list({ limit: 1 })).items as [{ id: string }];
  expect(await refusal(viewer.client.reports.file(id, space))).toMatch(/^403 You may not file/);
});

it('binds inputs as values, and refuses those that do not fit', async () => {
  const { id } = await reports.create({ ...SALES_REPORT, threadId });
  const orders = (inputs: Record<string, string | number>) => reports.run(id, 'orders', { inputs });
  expect((await orders({ since: '2027-02-10', without: "O'Neil" })).rows).toEqual([
    ['2027-02-17', 'Acme', 300],
  ]);
  expect((await orders({ without: "' AND false --" })).rows).toHaveLength(5);
  expect(await refusal(orders({ since: 2027 }))).toMatch(/^400 Since must be a date/);
  expect(await refusal(orders({ until: '' }))).toMatch(/^400 There is no input named "until"/);
});

it('shows a report only in its space, where a viewer gets its queries and no more, even from a copy', async () => {
  const report = await reports.create({ ...showing('SELECT * FROM sales'), threadId });
  const { id } = report;
  const queries = [{ name: 'q', sql: 'SELECT count(*) AS orders FROM sales' }];
  await reports.update(id, { queries });
  const theirs = viewer.client.reports;
  for (const other of [theirs, admin.reports]) {
    for (const attempt of [
      other.get(id),
      other.run(id, 'q'),
      other.clone(id),
      other.delete(id),
    ].map(refusal)) {
      expect(await attempt).toMatch(/^404/);
    }
  }

  await reports.file(id, space);
  expect(await rowsOf(report, 'q', viewer)).toEqual([[5]]);
  expect(await theirs.get(id)).toMatchObject({ tables: [], may: { edit: false, remove: false } });
  expect((await theirs.list({ space })).items).toContainEqual(expect.objectContaining({ id }));
  expect((await outsider.client.reports.list()).items).toEqual([]);
  expect(await refusal(outsider.client.reports.run(id, 'q'))).toMatch(/^404/);
  expect(await refusal(outsider.client.reports.create({ ...SALES_REPORT, threadId }))).toMatch(
    /^404/,
  );
  expect(await refusal(theirs.run(id, 'q', { version: 1 }))).toMatch(/^409/);
  expect(await refusal(theirs.run(id, 'other'))).toMatch(/^404/);
  expect(
    (await viewer.request('POST', `/reports/${id}/queries/q/run`, { sql: 'SELECT 1' })).status,
  ).toBe(400);
  for (const attempt of [
    theirs.update(id, { title: 'Mine' }),
    theirs.restore(id, 1),
    theirs.versions(id),
    theirs.file(id, null),
    theirs.delete(id),
  ].map(refusal)) {
    expect(await attempt).toMatch(/^403/);
  }

  const copy = await theirs.update((await theirs.clone(id)).id, { title: 'Mine' });
  expect(await rowsOf(copy, 'q', viewer)).toEqual([[5]]);
  const everything = { queries: report.definition.queries };
  expect(await refusal(theirs.update(copy.id, everything))).toMatch(
    /^400 .*copy of someone else's/s,
  );
  const second = await theirs.clone(copy.id);
  expect(await refusal(theirs.update(second.id, everything))).toMatch(/^400/);

  await reports.file(id, null);
  expect(await refusal(theirs.run(id, 'q'))).toMatch(/^404/);
});

it('keeps the tables that it reads after its thread is deleted, and each version its own', async () => {
  const january = await threadWithSales('region,amount\nNorth,1\nSouth,2');
  await owner.client.files.upload(january, 'salaries.csv', new Blob(['name,pay\nAda,9']));
  const report = await reports.create({
    ...showing('SELECT sum(amount) FROM sales'),
    threadId: january,
  });
  expect(report.tables.map(({ name }) => name)).toEqual(['sales']);
  await owner.client.deleteThread(january);
  await expect
    .poll(() => sql(stack.databaseUrl, 'SELECT id FROM threads WHERE id = $1', [january]), {
      timeout: 30_000,
    })
    .toEqual([]);
  await sql(
    stack.databaseUrl,
    `UPDATE blobs SET touched_at = now() - interval '1 hour' WHERE hash IN (SELECT blob_hash FROM report_blobs);
     SELECT sweep_blobs(10000)`,
  );
  expect(await rowsOf(report)).toEqual([[3]]);

  await reports.update(report.id, { threadId, title: 'Renamed' });
  expect(await rowsOf(report)).toEqual([[3]]);
  const { id: february } = await owner.client.createThread(agent);
  await owner.client.files.upload(february, 'february.csv', new Blob(['region,amount\nWest,7']));
  expect(
    await refusal(reports.update(report.id, { threadId: february, refreshData: true })),
  ).toMatch(/It reads "sales", and the thread's tables are: "february"/);
  await reports.update(report.id, { threadId, refreshData: true });
  expect(await rowsOf(report)).toEqual([[525.25]]);
  await reports.restore(report.id, 1);
  expect(await rowsOf(report)).toEqual([[3]]);
  expect((await reports.versions(report.id)).items).toMatchObject([
    { version: 4, restoredFrom: 1, title: report.definition.title },
    { version: 3, changed: ['data'] },
    { version: 2, changed: ['title'] },
    { version: 1 },
  ]);
});

it("reads datasets and sources as they are now, with its owner's rights as they are now", async () => {
  const [name, team] = [unique('stock'), unique('team')];
  const publish = (csv: string) =>
    admin.data.publish(name, { name: `${name}.csv`, content: new Blob([csv]) }, { teams: [team] });
  const [table] = (await publish('item,units\nbolt,4')).tables;
  await admin.applyConfig({
    dataSources: [{ name, ...(await startSource(stack)), teams: [team] }],
  });
  onTestFinished(async () => {
    await admin.removeConfigEntry('dataSources', name);
    await admin.data.remove(name);
  });
  const draft: NewReport = {
    title: 'Stock',
    inputs: [{ name: 'units', type: 'integer', default: 2 }],
    queries: [
      { name: 'stock', sql: `SELECT units FROM ${table!.name}` },
      { name: 'cost', sql: 'SELECT min(amount) * $units AS cost FROM orders', source: name },
    ],
    rows: [{ panels: [{ type: 'count', query: 'cost', value: 'cost' }] }],
  };
  expect(await refusal(reports.create(draft))).toMatch(
    /^400 .*"stock" failed.*has no source named/s,
  );

  const { id: ownerId } = await owner.client.me();
  await admin.users.update(ownerId, { teams: [space, team] });
  const report = await reports.create(draft);
  await reports.file(report.id, space);
  await publish('item,units\nbolt,7');
  expect(await rowsOf(report, 'stock', viewer)).toEqual([[7]]);
  expect(await rowsOf(report, 'cost', viewer)).toEqual([[10]]);
  expect(await refusal(viewer.client.reports.clone(report.id))).toMatch(/^400/);

  await admin.users.update(ownerId, { teams: [space] });
  for (const query of ['stock', 'cost']) {
    expect(await refusal(rowsOf(report, query, viewer))).toMatch(/^409 .*author can see why/);
  }
});

it('loses none of several updates at once, and saves a repeated request once', async () => {
  const draft = showing('SELECT 1 AS one');
  const options = { idempotencyKey: unique('key') };
  const [{ id }, again] = await Promise.all([
    reports.create(draft, options),
    reports.create(draft, options),
  ]);
  expect(again.id).toBe(id);

  const changes = [
    { title: 'New' },
    { description: 'Newer' },
    { queries: [{ name: 'q', sql: 'SELECT 2' }] },
  ];
  await Promise.all(changes.map((change) => reports.update(id, change)));
  expect(await reports.get(id)).toMatchObject({
    version: 4,
    definition: Object.assign({}, ...changes),
  });
  expect(await refusal(reports.update(id, { title: 'Late', baseVersion: 3 }))).toMatch(/^409/);
  expect(await refusal(reports.update(id, { queries: [] }))).toMatch(/^400/);
  expect((await reports.update(id, { title: 'New' })).version).toBe(4);
});

it('exports more rows than the page shows, and refuses to cut an export short', async () => {
  const { id } = await reports.create({
    ...showing(`SELECT -range - 1 AS n, '=A' || range AS note FROM range($rows)`),
    inputs: [{ name: 'rows', type: 'integer', default: 100_000 }],
  });
  expect(await reports.run(id, 'q')).toMatchObject({ rows: { length: 1000 }, truncated: true });
  const lines = (await (await reports.export(id, 'q')).text()).trimEnd().split('\r\n');
  expect([lines.length, lines.at(-1)]).toEqual([100_001, "-100000,'=A99999"]);
  expect(await refusal(reports.export(id, 'q', { inputs: { rows: 100_001 } }))).toMatch(/^413/);
});
