import { randomBytes } from 'node:crypto';
import type { QueryResult, SourceLogin } from '@capstan/contracts';
import { migrate, Store } from '@capstan/store';
import { createDatabase, sql } from '@capstan/testkit';
import { afterAll } from 'vitest';
import { Queries, type Query } from '../queries.ts';
import { BarePython } from './bare-python.ts';

export const signal = new AbortController().signal;

/** Each throws if it gets the other. */
interface Asking {
  result: (sql: string, more?: Partial<Query>) => Promise<QueryResult & { used: string[] }>;
  problem: (sql: string, more?: Partial<Query>) => Promise<string>;
}

interface Rig {
  python: BarePython;
  queries: Queries;
  queriesWith: (seconds: number) => Queries;
  /** That of the source's owner. */
  sourceUrl: string;
  /** Makes a new user of the source. */
  login: (attributes?: string) => Promise<SourceLogin & { user: string }>;
  asking: (over: Query['over']) => Asking;
}

/** Both engines for one test file, with a store and a source that are databases of its own. */
export async function useRig(): Promise<Rig> {
  const [own, theirs] = await Promise.all([createDatabase(), createDatabase()]);
  await migrate(own.url);
  const store = new Store(own.url, 'tests');
  const python = new BarePython();
  afterAll(async () => {
    python.close();
    await store.close();
    await Promise.all([own.drop(), theirs.drop()]);
  });

  function queriesWith(seconds = 25): Queries {
    return new Queries({
      store,
      runner: python,
      secrets: { reveal: (secret) => ('sealed' in secret ? secret.sealed : '') },
      settings: { CAPSTAN_QUERY_SECONDS: seconds, CAPSTAN_QUERY_MEMORY_MB: 128 },
    });
  }

  async function login(attributes = ''): Promise<SourceLogin & { user: string }> {
    const user = `user_${randomBytes(6).toString('hex')}`;
    await sql(theirs.url, `CREATE ROLE ${user} LOGIN PASSWORD 'p@ss/word' ${attributes}`);
    const { host, pathname } = new URL(theirs.url);
    const url = `postgres://${user}@${host}${pathname}`;
    return { name: 'shop', user, url, password: { sealed: 'p@ss/word' } };
  }

  const queries = queriesWith();
  function asking(over: Query['over']): Asking {
    const run = (text: string, more: Partial<Query> = {}) =>
      queries.run({ sql: text, over, maxRows: 100, signal, ...more });
    return {
      async result(text, more) {
        const result = await run(text, more);
        if ('problem' in result) throw new Error(result.problem);
        return result;
      },
      async problem(text, more) {
        const result = await run(text, more);
        if (!('problem' in result)) throw new Error(`It ran: ${text}`);
        return result.problem;
      },
    };
  }

  return { python, queries, queriesWith, sourceUrl: theirs.url, login, asking };
}
