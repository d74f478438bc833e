import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { getCACertificates, setDefaultCACertificates, TLSSocket } from 'node:tls';
import { freePort, makeCertificates, sql, until } from '@capstan/testkit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { signal, useRig } from '../testing/rig.ts';

const rig = await useRig();
const { queries, sourceUrl } = rig;
// This user may write, so that only the transaction stands in the way.
const login = await rig.login();
await sql(
  sourceUrl,
  `CREATE TABLE orders (id serial, region text, amount numeric(10, 2));
   INSERT INTO orders (region, amount) VALUES ('north', 1200.5), ('north', 34), ('south', 5);
   COMMENT ON COLUMN orders.amount IS 'In euros';
   CREATE FUNCTION wipe() RETURNS int LANGUAGE sql AS 'DELETE FROM orders RETURNING id';
   CREATE TABLE salaries (name text, amount int);
   CREATE SCHEMA "Sales"; CREATE TABLE "Sales".people (name text, phone text);
   GRANT ALL ON orders, orders_id_seq TO ${login.user};
   GRANT ALL ON SCHEMA public, "Sales" TO ${login.user};
   GRANT SELECT (name) ON "Sales".people TO ${login.user}`,
);
const over = { login };
const { result, problem } = rig.asking(over);

async function sessions(): Promise<number> {
  const query = 'SELECT FROM pg_stat_activity WHERE usename = $1';
  return (await sql(sourceUrl, query, [login.user])).length;
}

it("answers with DuckDB's names for types, and a name of its own for each column", async () => {
  const query = 'SELECT region, sum(amount), sum(id) FROM orders GROUP BY 1 ORDER BY 1; -- done';
  expect(await result(query)).toMatchObject({
    columns: [
      { name: 'region', type: 'VARCHAR' },
      { name: 'sum', type: 'DECIMAL' },
      { name: 'sum_1', type: 'BIGINT' },
    ],
    rows: [
      ['north', 1234.5, 3],
      ['south', 5, 3],
    ],
    truncated: false,
  });
});

it('changes no value', async () => {
  const values = {
    '9007199254740993': '9007199254740993',
    '0.12345678901234567890': '0.12345678901234567890',
    '100.00': 100,
    "'NaN'::numeric": 'NaN',
    "'Infinity'::float8": 'Infinity',
    '0.1::float8 + 0.2': 0.1 + 0.2,
    "date '2027-01-31'": '2027-01-31',
    "timestamptz '2027-01-31 01:00:00.123456+01'": '2027-01-31 00:00:00.123456+00',
    "'\\x00ff'::bytea": '\\x00ff',
    "'🙂'": '🙂',
    false: false,
    NULL: null,
  };
  const { rows } = await result(`SELECT ${Object.keys(values).join(', ')}`);
  expect(rows).toEqual([Object.values(values)]);
});

it.each([
  ['DELETE FROM orders', /read-only/],
  ['WITH gone AS (DELETE FROM orders RETURNING *) SELECT * FROM gone', /data-modifying/],
  ['SELECT * INTO copied FROM orders', /INTO is not allowed/],
  ['SELECT wipe()', /read-only transaction/],
  ["SELECT nextval('orders_id_seq')", /read-only transaction/],
  ['SELECT * FROM orders FOR UPDATE', /read-only transaction/],
  ['SELECT 1; COMMIT; DELETE FROM orders', /multiple commands/],
  ['SELECT 1; SET TRANSACTION READ WRITE; DELETE FROM orders', /multiple commands/],
  ['COMMIT', /read-only/],
  ['DO $$ BEGIN COMMIT; DELETE FROM orders; END $$', /read-only/],
  ["SELECT set_config('transaction_read_only', 'off', true), wipe()", /before any query/],
  ["SELECT set_config('transaction_read_only', NULL, false), wipe()", /cannot be reset/],
  ["SELECT set_config('default_transaction_read_only', 'off', false), wipe()", /read-only/],
])('has the server refuse %s', async (query, reason) => {
  expect(await problem(query)).toMatch(reason);
  await queries.inspect('explain', { sql: query, over, signal });
  expect(await sql(sourceUrl, 'SELECT count(*)::int FROM orders')).toEqual([{ count: 3 }]);
});

it('lets nothing that a query sets or locks outlast it', async () => {
  await result("SELECT set_config('search_path', 'nowhere', false), pg_advisory_lock(7)");
  await until('its connection to end', async () => (await sessions()) === 0);
  expect((await result('SELECT count(*) FROM orders')).rows).toEqual([[3]]);
});

it.each(['SUPERUSER', 'REPLICATION', 'IN ROLE pg_read_server_files'])(
  'runs nothing as a user with %s',
  async (attributes) => {
    const mighty = rig.asking({ login: await rig.login(attributes) });
    expect(await mighty.problem('SELECT 1')).toMatch(/a user who may only SELECT/);
  },
);

it('ends a slow query on the server, also one that lifts its own limit', async () => {
  const query = "SELECT set_config('statement_timeout', '0', false), pg_sleep(600)";
  expect(await rig.queriesWith(1).run({ sql: query, over, maxRows: 1, signal })).toEqual({
    problem: expect.stringContaining('time limit of 1 s'),
  });
  await until('the query to end', async () => (await sessions()) === 0);
});

it('ends a query on the server when it is stopped', async () => {
  const stop = new AbortController();
  const running = problem('SELECT pg_sleep(600)', { signal: stop.signal });
  const asleep = "SELECT FROM pg_stat_activity WHERE usename = $1 AND wait_event = 'PgSleep'";
  await until('the query', async () => (await sql(sourceUrl, asleep, [login.user])).length > 0);
  stop.abort();
  expect(await running).toBe('The query was stopped.');
  await until('the query to end', async () => (await sessions()) === 0);
});

it('lets many queries at once take turns', async () => {
  const count = `SELECT count(*) FROM pg_stat_activity, pg_sleep(0.1) WHERE usename = user AND state = 'active'`;
  const results = await Promise.all(Array.from({ length: 16 }, () => result(count)));
  expect(Math.max(...results.map(({ rows }) => Number(rows[0]?.[0])))).toBeLessThanOrEqual(4);
});

it('says when a result is cut, by its rows or by its size, and only then', async () => {
  expect(await result('SELECT generate_series(1, 100)')).toMatchObject({ truncated: false });
  const endless = await result('SELECT generate_series(1, 1000000000000)');
  expect([endless.rows.length, endless.truncated]).toEqual([100, true]);
  const heavy = await result("SELECT repeat('x', 1000000) FROM generate_series(1, 50)");
  expect([heavy.rows.length, heavy.truncated]).toEqual([4, true]);
  expect(await problem("SELECT repeat('x', 40000000)")).toMatch(/One row .* larger than 4 MB/);
});

it('binds parameters, and leaves alone what only looks like one', async () => {
  const text = "x'); DELETE FROM orders; --";
  const { rows } = await result(
    `SELECT $Text AS a$b, '$a''$b', E'\\'$c', $q$ $d $q$ AS "$e", -- $f
     /* /* $g */ $h */ $day + $days, $big + $days, $none IS NULL LIMIT $days`,
    {
      parameters: {
        text: { type: 'text', value: text },
        day: { type: 'date', value: '2027-01-31' },
        days: { type: 'integer', value: 1 },
        big: { type: 'integer', value: 2 ** 40 },
        none: { type: 'number', value: null },
        unused: { type: 'text', value: '' },
      },
    },
  );
  expect(rows).toEqual([[text, "$a'$b", "'$c", ' $d ', '2027-02-01', 2 ** 40 + 1, true]]);
});

it('names the fault, its place and what would have worked', async () => {
  expect(await problem('SELECT 1,\nregoin FROM orders')).toMatch(/orders.region.*LINE 2: regoin/s);
  expect(await problem('SELECT * FROM salaries')).toMatch(/permission denied for table salaries/);
  expect(await problem('SELECT $1')).toMatch(/no such parameter/);
});

it('checks and explains a query without running it', async () => {
  const query = { sql: 'SELECT 1 / (id - id) AS never FROM orders', over, signal };
  expect(await problem(query.sql)).toMatch(/division by zero/);
  expect(await queries.inspect('validate', query)).toMatchObject({
    columns: [{ name: 'never', type: 'INTEGER' }],
  });
  expect(await queries.inspect('explain', query)).toMatchObject({
    plan: expect.stringContaining('Seq Scan on orders'),
  });
});

it('lists only the tables and columns that its user may read', async () => {
  expect(await queries.tablesOf(over, signal)).toMatchObject([
    { name: '"Sales".people', columns: [{ name: 'name' }] },
    { name: 'orders', columns: [{}, {}, { type: 'numeric(10,2)', comment: 'In euros' }] },
  ]);
});

it('speaks TLS where it can, and with verify-full only to a server that it trusts', async () => {
  const { ca, server } = makeCertificates(rig.python.folder);
  const identity = {
    isServer: true,
    cert: readFileSync(server.cert),
    key: readFileSync(server.key),
  };
  const url = new URL(login.url);
  const port = Number(url.port);
  const front = createServer((socket) => {
    // PostgreSQL's answer to a client that asks for TLS.
    socket.once('data', () => {
      socket.write('S');
      const secured = new TLSSocket(socket, identity);
      pipeline(secured, connect(port, '127.0.0.1'), secured, () => socket.destroy());
    });
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  url.port = String((front.address() as AddressInfo).port);
  const usual = getCACertificates();
  onTestFinished(() => {
    front.close();
    setDefaultCACertificates(usual);
  });
  const at = (options: string) => rig.asking({ login: { ...login, url: url.href + options } });

  expect((await at('').result('SELECT 1')).rows).toEqual([[1]]);
  expect(await at('?sslmode=verify-full').problem('SELECT 1')).toMatch(/certificate/);
  setDefaultCACertificates([readFileSync(ca.cert, 'utf8')]);
  expect((await at('?sslmode=verify-full').result('SELECT 1')).rows).toEqual([[1]]);
});

it('says why a source cannot be reached, and never tries a password of its own', async () => {
  vi.stubEnv('PGPASSWORD', 'p@ss/word');
  onTestFinished(() => void vi.unstubAllEnvs());
  const faults = [
    [{ password: { sealed: 'wrong' } }, /password authentication failed/],
    [{ password: undefined }, /asks for a password/],
    [{ url: `${login.url}?sslmode=require` }, /does not support SSL/],
    [{ url: `postgres://reader@127.0.0.1:${await freePort()}/shop` }, /ECONNREFUSED/],
  ] as const;
  for (const [change, reason] of faults) {
    expect(await queries.tablesOf({ login: { ...login, ...change } }, signal)).toEqual({
      problem: expect.stringMatching(reason),
      unavailable: true,
    });
  }
});
