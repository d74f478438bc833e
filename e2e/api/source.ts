import { sql, type Stack } from '@capstan/testkit';
import { onTestFinished } from 'vitest';
import { unique } from './world.ts';

/** A database of orders for one test, on the stack's PostgreSQL, and a user who may read it. */
export async function startSource(stack: Stack): Promise<{ url: string; password: string }> {
  const [name, password] = [unique('source'), unique('secret')];
  await sql(stack.databaseUrl, `CREATE DATABASE ${name}`);
  onTestFinished(async () => {
    await sql(stack.databaseUrl, `DROP DATABASE ${name} WITH (FORCE)`);
  });
  const url = new URL(name, stack.databaseUrl);
  await sql(
    url.href,
    `CREATE TABLE orders AS SELECT * FROM (VALUES ('north', 1200.5), ('south', 5)) t(region, amount);
     CREATE ROLE ${name} LOGIN PASSWORD '${password}';
     GRANT SELECT ON orders TO ${name}`,
  );
  return { url: `postgres://${name}@${url.host}/${name}`, password };
}
