import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { signal, useRig } from './testing/rig.ts';

const { python, queries, queriesWith, asking } = await useRig();
const tables = [
  python.table('orders', "FROM (VALUES ('north', 1200), ('north', 34), ('south', 5)) t(region, n)"),
  python.table('region', "SELECT 'north' AS name"),
  python.table('staff', "SELECT 'Ada' AS name"),
];
const { result, problem } = asking({ tables });

it('reads only the tables that a query names, and tells which it used', async () => {
  const sql = 'SELECT region, sum(n) AS total FROM "Orders" GROUP BY 1 ORDER BY 2 DESC; -- done';
  expect(await result(sql)).toEqual({
    columns: [
      { name: 'region', type: 'VARCHAR' },
      { name: 'total', type: 'HUGEINT' },
    ],
    rows: [
      ['north', 1234],
      ['south', 5],
    ],
    truncated: false,
    used: ['orders'],
  });
  expect(Object.keys(python.runs.at(-1)?.inputs ?? {})).toHaveLength(2);
});

it.each([
  ['PIVOT orders ON region USING sum(n);', [[1234, 5]]],
  ['SHOW TABLES', [['orders'], ['region'], ['staff']]],
  ['DESCRIBE staff', [['name', 'VARCHAR', 'YES', null, null, null]]],
  ["PRAGMA table_info('staff')", [[0, 'name', 'VARCHAR', false, null, false]]],
  [`SELECT 'é; DROP TABLE orders' AS "delete" /* ; */`, [['é; DROP TABLE orders']]],
])('takes %s for the query that it is', async (sql, rows) => {
  expect((await result(sql)).rows).toEqual(rows);
});

it('changes no value', async () => {
  const values = {
    '9007199254740993': '9007199254740993',
    '9007199254740991': 9_007_199_254_740_991,
    '12345678901234567890.123456789': '12345678901234567890.123456789',
    '12.50': 12.5,
    '0.1::FLOAT': 0.1,
    '1e300': 1e300,
    "'nan'::DOUBLE": 'NaN',
    "'-inf'::DOUBLE": '-Infinity',
    "'infinity'::DATE": 'infinity',
    "'2027-01-31 01:02:03.123456789'::TIMESTAMP_NS": '2027-01-31 01:02:03.123456789',
    "'2027-01-31 01:00:00+01'::TIMESTAMPTZ": '2027-01-31 00:00:00+00',
    'INTERVAL 1 MONTH': '1 month',
    "'a' || chr(0) || '🙂'": 'a\0🙂',
    "'007'": '007',
    "''": '',
    '[1, 2]': '[1, 2]',
    true: true,
    NULL: null,
  };
  const { rows } = await result(`SELECT ${Object.keys(values).join(', ')}`);
  expect(rows).toEqual([Object.values(values)]);
});

it('gives the least and the greatest text whole', async () => {
  const names = python.table('names', "FROM (VALUES ('abcdefghijkl'), ('zzzzzzzééé')) t(name)");
  const { rows } = await asking({ tables: [names] }).result(
    'SELECT min(name), max(name) FROM names',
  );
  expect(rows).toEqual([['abcdefghijkl', 'zzzzzzzééé']]);
});

it('says when a result is cut, by its rows or by its size, and only then', async () => {
  expect(await result('FROM range(100)')).toMatchObject({ truncated: false });
  const endless = await result('FROM range(1000000000000)');
  expect([endless.rows.length, endless.truncated]).toEqual([100, true]);
  const heavy = await result("SELECT repeat('x', 1000000) FROM range(50)");
  expect([heavy.rows.length, heavy.truncated]).toEqual([4, true]);
  expect(await problem("SELECT repeat('x', 5000000)")).toMatch(/One row .* larger than 4 MB/);
});

it('ends a query that takes too long', async () => {
  const query = { sql: 'SELECT sum(range) FROM range(1e15::BIGINT)', over: { tables }, signal };
  expect(await queriesWith(1).run({ ...query, maxRows: 1 })).toEqual({
    problem: expect.stringContaining('time limit of 1 s'),
  });
});

it('ends a query that needs too much memory', async () => {
  expect(await problem('SELECT list(i) FROM range(100000000) t(i)')).toMatch(/limit of 128 MB/);
});

it.each([
  'DROP VIEW orders',
  'CREATE TEMP TABLE copied AS PIVOT orders ON region',
  'WITH x AS (SELECT 1) INSERT INTO orders SELECT 1, 2',
  'SET enable_external_access = true',
  "ATTACH ':memory:' AS other",
  'COMMIT; SELECT 1',
  "FROM query('DROP VIEW orders')",
])('refuses %s', async (sql) => {
  expect(await problem(sql)).toMatch(/one SELECT|single SELECT/i);
});

it('neither reads nor writes a file that DuckDB otherwise would', async () => {
  const [secret, made] = [join(python.folder, 'secret.csv'), join(python.folder, 'made.csv')];
  writeFileSync(secret, 'word\nkept-outside\n');
  const reads = [
    `FROM '${secret}'`,
    `SELECT content FROM read_text('${secret}')`,
    `SELECT 'kept-outside' FROM glob('${python.folder}/*')`,
  ];
  for (const sql of reads) {
    expect(python.unrestricted(sql)).toContain('kept-outside');
    expect(await problem(sql)).toMatch(/cannot reach files.*orders, region, staff/);
  }
  await problem(`COPY orders TO '${made}'`);
  expect(existsSync(made)).toBe(false);
});

it('opens no connection', async () => {
  let connections = 0;
  const listener = createServer((socket) => socket.end(String(connections++)));
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  const { port } = listener.address() as AddressInfo;
  expect(await problem(`FROM read_csv('http://127.0.0.1:${port}/a.csv')`)).toMatch(/network/);
  expect(connections).toBe(0);
});

it('names the fault, its place and what would have worked', async () => {
  expect(await problem('SELECT 1,\n regoin FROM orders')).toMatch(/"region".*LINE 2: +regoin/s);
  expect(await problem('FROM order_lines')).toMatch(/order_lines.*are: orders, region, staff/);
  expect(await problem('-- nothing')).toMatch(/no statement/);
  expect(await problem('SELECT $year')).toMatch(/\$year, but there is no such parameter/);
  expect(await problem('SELECT 1\0 + 1')).toMatch(/NUL/);
});

it('binds parameters by their types, and passes over those that are not used', async () => {
  const text = "x' OR true; --\0";
  const { rows } = await result('SELECT $Text, $day + $days, $big + 1, $none IS NULL, NOT $flag', {
    parameters: {
      text: { type: 'text', value: text },
      day: { type: 'date', value: '2027-01-31' },
      days: { type: 'integer', value: 1 },
      big: { type: 'integer', value: 2 ** 40 },
      none: { type: 'number', value: null },
      flag: { type: 'boolean', value: true },
      unused: { type: 'text', value: '' },
    },
  });
  expect(rows).toEqual([[text, '2027-02-01', 2 ** 40 + 1, true, false]]);
});

it('checks and explains a query without running it', async () => {
  const query = { sql: 'SELECT region::INTEGER AS r FROM orders', over: { tables }, signal };
  expect(await problem(query.sql)).toMatch(/Conversion Error/);
  expect(await queries.inspect('validate', query)).toMatchObject({
    columns: [{ name: 'r', type: 'INTEGER' }],
  });
  expect(await queries.inspect('explain', query)).toMatchObject({
    plan: expect.stringMatching(/PARQUET.*region/),
  });
});

it('finds a parameter of the wrong type before it has a value', async () => {
  const parameters = { day: { type: 'date', value: null } } as const;
  const query = { sql: 'FROM orders WHERE n > $day', parameters, over: { tables }, signal };
  expect(await queries.inspect('validate', query)).toEqual({
    problem: expect.stringMatching(/INTEGER.*DATE/),
  });
});
