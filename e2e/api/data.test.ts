import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ConfigInput } from '@capstan/contracts';
import { sql } from '@capstan/testkit';
import { expect, it, onTestFinished } from 'vitest';
import { startSource } from './source.ts';
import { trailOf } from './trail.ts';
import { unique, useWorld, World } from './world.ts';

const world = await useWorld();
const { client, model, stack } = world;
const ORDERS = 'region,value,day\nnorth,1200,2027-01-05\nnorth,34,2027-02-05\nsouth,5,2027-02-06\n';
const csv = (content: string, name = 'orders.csv') => ({ name, content: new Blob([content]) });

/** Has a model make the calls in a turn of someone's. A new thread is made, if none is given. */
async function answers(who: World, calls: [tool: string, args: object][], threadId?: string) {
  const texts: string[] = [];
  const offered: string[] = [];
  const { tag } = model.script(({ toolResults, tools }) => {
    offered.push(...tools);
    texts.splice(0, Infinity, ...toolResults);
    return toolResults.length > 0
      ? { text: 'Done.' }
      : { calls: calls.map(([tool, args]) => ({ name: `data__${tool}`, args })) };
  });
  const thread = threadId ?? (await who.thread({ tools: ['data__*'] }));
  return { texts, offered, ...(await who.settled(await who.say(thread, tag))) };
}

async function member(team: string): Promise<World> {
  const { id } = await client.users.create({ name: unique('user'), role: 'viewer', teams: [team] });
  return new World(stack, model, (await client.users.createKey(id, 'tests')).key);
}

/** What is open to everyone would show in other tests' turns. */
function removeAtEnd(kind: 'dataSources' | 'savedQueries', name: string): void {
  onTestFinished(() => client.removeConfigEntry(kind, name).catch(() => {}));
}

it("describes, checks, explains and queries a thread's tables, in that thread only", async () => {
  const threadId = await world.thread({ tools: ['data__*'] });
  await client.files.upload(threadId, 'orders.csv', new Blob([ORDERS]));
  const total = { sql: "SELECT sum(value) AS total FROM orders WHERE region = 'north'" };
  const { texts, transcript } = await answers(
    world,
    [
      ['schema', {}],
      ['validate', total],
      ['explain', total],
      ['query', total],
      ['query', { sql: 'DELETE FROM orders' }],
      ['query', { sql: "SELECT length(repeat('x', 2000000000))" }],
      ['query', { sql: 'FROM range(20000)' }],
    ],
    threadId,
  );
  expect(texts).toEqual([
    expect.stringMatching(/"orders": 3 rows, from the file "orders.csv".*"day" DATE/s),
    expect.stringContaining('valid. Its columns are: "total" HUGEINT'),
    expect.stringContaining('AGGREGATE'),
    expect.stringContaining('{"total":1234}'),
    expect.stringContaining('read-only'),
    expect.stringContaining('memory limit'),
    expect.stringContaining('only the first 10000 rows'),
  ]);
  const { items } = await client.files.list(threadId);
  expect(items.at(-1)?.reading).toMatchObject({ tables: [{ rows: 10_000 }] });
  expect(JSON.stringify(transcript)).toContain('"rows":[[1234]],"truncated":false');
  expect((await answers(world, [['query', total]])).texts[0]).toContain('orders does not exist');
});

it("queries a tool's large result as a table", async () => {
  const rows = Array.from({ length: 5000 }, (_, id) => ({ id, customer: `Customer ${id}` }));
  const tools = await world.tools([{ name: 'export', run: () => JSON.stringify(rows) }]);
  const { tag } = model.script(({ toolResults }) =>
    toolResults.length > 0 ? { text: 'Done.' } : { calls: [{ name: tools.named('export') }] },
  );
  const asked = await world.ask(tag, { tools: [tools.grant, 'data__*'] });
  await world.settled(asked);
  const [file] = (await client.files.list(asked.threadId)).items;
  const query = { sql: `SELECT sum(id) FROM "${file?.table?.name}"` };
  const { texts } = await answers(world, [['query', query]], asked.threadId);
  expect(texts[0]).toContain('12497500');
});

it('shares a dataset with its teams only, and puts each change on record', async () => {
  const [name, team] = [unique('sales'), unique('a, team')];
  const [admin, insider, outsider] = await Promise.all([
    world.person('admin'),
    member(team),
    world.person(),
  ]);
  const { data } = admin.client;
  await expect(outsider.client.data.publish(name, csv(ORDERS))).rejects.toMatchObject({
    status: 403,
  });
  await expect(data.publish('Not a name', csv(ORDERS))).rejects.toThrow(/lowercase/);
  await expect(data.publish(name, csv('Hello.', 'a.md'))).rejects.toThrow(/no table/);
  await data.publish(name, csv('value\n1\n'), { description: 'All\0sales', teams: [team] });
  expect(await data.publish(name, csv(ORDERS))).toMatchObject({
    description: 'All\0sales',
    teams: [team],
    tables: [{ name, rows: 3 }],
  });

  const threadId = await insider.thread({ tools: ['data__*'] });
  await insider.client.files.upload(threadId, `${name}.csv`, new Blob(['region\nsouth\n']));
  const joined = { sql: `SELECT value FROM ${name} JOIN shared_${name} USING (region)` };
  expect((await answers(insider, [['query', joined]], threadId)).texts[0]).toContain('{"value":5}');
  const refused = await answers(outsider, [
    ['schema', {}],
    ['query', { sql: `FROM ${name}` }],
  ]);
  expect(refused.texts[0]).not.toContain(name);
  expect(refused.texts[1]).toContain('does not exist');

  await data.change(name, { teams: [] });
  expect((await answers(outsider, [['query', { sql: `FROM ${name}` }]])).texts[0]).toMatch(/1200/);
  await data.remove(name);
  await expect(data.remove(name)).rejects.toMatchObject({ status: 404 });
  const trail = await trailOf(stack, (await admin.client.me()).id);
  expect(trail.filter((line) => line.startsWith('dataset'))).toEqual(
    ['published', 'published', 'changed', 'removed'].map((what) => `dataset.${what}`),
  );
});

it('names the tables of a dataset for its sheets, and lets no other dataset take one', async () => {
  const name = unique('book');
  const book = JSON.stringify({ 'Été 1': [{ a: 1 }, { a: 2 }], Costs: [{ b: 3 }, { b: 4 }] });
  const { tables } = await client.data.publish(name, csv(book, 'book.json'));
  onTestFinished(() => client.data.remove(name));
  expect(tables.map((table) => table.name)).toEqual([`${name}_ete_1`, `${name}_costs`]);
  await expect(client.data.publish(`${name}_costs`, csv(ORDERS))).rejects.toMatchObject({
    code: 'name_taken',
  });
});

it('checks a saved query when it is saved, and offers it as a tool with typed parameters', async () => {
  const [dataset, name, team] = [unique('sales'), unique('total'), unique('team')];
  await client.data.publish(dataset, csv(ORDERS), { teams: [team] });
  const query = {
    name,
    description: 'The total of a region.',
    sql: `SELECT sum(value) AS total FROM ${dataset} WHERE region = $region AND day >= $since AND ($most IS NULL OR value <= $most)`,
    parameters: [
      { name: 'region', type: 'text' },
      { name: 'since', type: 'date', default: '2027-01-01' },
      { name: 'most', type: 'number', optional: true },
    ],
  } satisfies NonNullable<ConfigInput['savedQueries']>[number];
  const save = (change: object) => client.applyConfig({ savedQueries: [{ ...query, ...change }] });
  await expect(save({ sql: query.sql.replace('value', 'valeu') })).rejects.toThrow(/"valeu"/);
  await expect(save({ sql: `DROP VIEW ${dataset}` })).rejects.toThrow(/read-only/);
  await expect(save({ sql: query.sql.replace('$region', "'$region'") })).rejects.toThrow(
    /does not use the parameter "region"/,
  );
  await expect(save({ source: 'nowhere' })).rejects.toThrow(/data source named "nowhere"/);
  await save({});
  removeAtEnd('savedQueries', name);

  const insider = await member(team);
  const threadId = await insider.thread({ tools: [`data__${name}`] });
  await insider.client.files.upload(threadId, `${dataset}.csv`, new Blob(['value\n7\n']));
  const { texts, offered } = await answers(
    insider,
    [
      [name, { region: 'north' }],
      [name, { region: 'north', since: '2027-02-01' }],
      [name, { region: "x' OR '1' = '1" }],
      [name, { region: 'north', since: 'yesterday' }],
    ],
    threadId,
  );
  expect(texts).toEqual([
    expect.stringContaining('{"total":1234}'),
    expect.stringContaining('{"total":34}'),
    expect.stringContaining('{"total":null}'),
    expect.stringContaining('since'),
  ]);
  expect(offered).not.toContain('data__query');
  expect((await answers(world, [[name, { region: 'north' }]])).offered).not.toContain(
    `data__${name}`,
  );

  const inUse = { status: 409, message: expect.stringContaining(name) };
  await expect(client.data.remove(dataset)).rejects.toMatchObject(inUse);
  await expect(client.data.publish(dataset, csv('other\n1\n'))).rejects.toMatchObject(inUse);
});

it('queries a PostgreSQL source for its teams, and keeps its password sealed', async () => {
  const [name, saved, team] = [unique('shop'), unique('orders_over'), unique('team')];
  const { url, password } = await startSource(stack);
  const file = join(stack.dataDir, `${name}.yaml`);
  const apply = (select: string) => {
    writeFileSync(
      file,
      `dataSources:
  - { name: ${name}, url: "${url}", password: "${password}", teams: [${team}] }
savedQueries:
  - name: ${saved}
    description: Orders above an amount.
    source: ${name}
    sql: ${select} FROM orders WHERE amount > $least
    parameters: [{ name: least, type: number }]
`,
    );
    return stack.run(['apply', file]);
  };
  expect((await apply('SELECT nothing')).stderr).toMatch(/yaml:4: Saved query .*"nothing"/);
  expect((await apply('SELECT region')).stdout).toContain(`dataSources: ${name}`);
  removeAtEnd('dataSources', name);
  removeAtEnd('savedQueries', saved);

  const exported = await client.getConfig();
  await client.applyConfig({ dataSources: exported.dataSources });
  const stored = await sql(stack.databaseUrl, 'SELECT body FROM config_entries');
  const trail = await sql(stack.databaseUrl, 'SELECT subject, detail FROM audit_entries');
  expect(JSON.stringify([exported, stored, trail])).not.toContain(password);
  expect(JSON.stringify(trail)).toContain(name);
  expect(await client.data.testSource({ name, url })).toEqual({ ok: true, tables: 1 });
  expect(await client.data.testSource({ name, url: `${url}?sslmode=disable` })).toEqual({
    ok: false,
    problem: expect.stringContaining('asks for a password'),
  });

  const total = { source: name, sql: 'SELECT sum(amount) FROM orders' };
  const { texts } = await answers(await member(team), [
    ['schema', {}],
    ['schema', { source: name }],
    ['query', total],
    [saved, { least: 10.5 }],
  ]);
  expect(texts).toEqual([
    expect.stringContaining(`PostgreSQL source "${name}"`),
    expect.stringContaining('"amount" numeric'),
    expect.stringContaining('{"sum":1205.5}'),
    expect.stringContaining('"rows":[{"region":"north"}]'),
  ]);
  const refused = await answers(world, [['query', total]]);
  expect(refused.texts[0]).toContain('There is no data source');
  expect(refused.offered).not.toContain(`data__${saved}`);
  await expect(client.removeConfigEntry('dataSources', name)).rejects.toThrow(saved);
});
