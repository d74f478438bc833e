import {
  clip,
  isOpenTo,
  messageOf,
  readSourceUrl,
  type QueryResult,
  type Settings,
  type SourceLogin,
  type StoredSecret,
  type TableFile,
} from '@capstan/contracts';
import type { Store } from '@capstan/store';
import type { Principal } from '@capstan/tools';
import type { ProgramRunner } from '@capstan/workspace';
import pLimit, { type LimitFunction } from 'p-limit';
import { DuckDb } from './duckdb.ts';
import {
  TOO_LARGE,
  type EngineReply,
  type EngineRequest,
  type Parameters,
  type QueryProblem,
} from './engine.ts';
import { askPostgres } from './postgres/ask-postgres.ts';
import type { Source } from './postgres/session.ts';
import { sourceTables, type SourceTable } from './postgres/source-tables.ts';
import { sharedTables, threadTables, together, type ReachedTable } from './reach.ts';
import { readerOf } from './values.ts';

const MAX_PROBLEM_LENGTH = 2000;
// A model may ask for dozens of queries at once, and a source has other users.
const CONNECTIONS_PER_SOURCE = 4;

/** A PostgreSQL source by its name, or by a login that need not be stored yet. */
type SourceChoice = { source: string } | { login: SourceLogin };

export interface Query {
  sql: string;
  /** Each is written `$name` in the SQL. */
  parameters?: Parameters;
  /** The tables that DuckDB gets, or a PostgreSQL source. The caller has checked the rights. */
  over: { tables: TableFile[] } | SourceChoice;
  maxRows: number;
  signal: AbortSignal;
}

/** What someone may query. No two tables have the same name. */
export interface Reach {
  tables: ReachedTable[];
  sources: string[];
}

interface QueriesOptions {
  store: Store;
  runner: ProgramRunner;
  secrets: { reveal(secret: StoredSecret): string };
  settings: Pick<Settings, 'CAPSTAN_QUERY_SECONDS' | 'CAPSTAN_QUERY_MEMORY_MB'>;
}

/** The one path to SQL, for tools and reports alike. */
export class Queries {
  readonly #store: Store;
  readonly #secrets: QueriesOptions['secrets'];
  readonly #duckDb: DuckDb;
  readonly #seconds: number;
  readonly #queues = new Map<string, LimitFunction>();

  constructor({ store, runner, secrets, settings }: QueriesOptions) {
    this.#store = store;
    this.#secrets = secrets;
    this.#duckDb = new DuckDb(runner, settings.CAPSTAN_QUERY_MEMORY_MB);
    this.#seconds = settings.CAPSTAN_QUERY_SECONDS;
  }

  async reach({ user, threadId }: Principal): Promise<Reach> {
    const [own, shared, { dataSources }] = await Promise.all([
      threadId === undefined ? [] : threadTables(this.#store, threadId),
      sharedTables(this.#store, user),
      this.#store.catalogue.read(),
    ]);
    return {
      tables: together(own, shared),
      sources: dataSources.filter((source) => isOpenTo(source, user)).map(({ name }) => name),
    };
  }

  /** `used` names the tables that the query read. */
  async run(query: Query): Promise<(QueryResult & { used: string[] }) | QueryProblem> {
    const reply = await this.#ask('run', query);
    if ('problem' in reply) return reply;
    const { columns, truncated, used } = reply;
    if (truncated && reply.rows.length === 0 && query.maxRows > 0) return TOO_LARGE;
    const readers = columns.map(readerOf);
    const rows = reply.rows.map((row) =>
      readers.map((read, index) => {
        const text = row[index] ?? null;
        return text === null ? null : read(text);
      }),
    );
    return { columns, rows, truncated, used };
  }

  /** Has the engine check a query's syntax, names and types, and with `explain` plan it. */
  inspect(
    mode: 'validate' | 'explain',
    query: Omit<Query, 'maxRows'>,
  ): Promise<Omit<EngineReply, 'rows' | 'truncated'> | QueryProblem> {
    return this.#ask(mode, { ...query, maxRows: 0 });
  }

  tablesOf(choice: SourceChoice, signal: AbortSignal): Promise<SourceTable[] | QueryProblem> {
    return this.#withSource(choice, (source) =>
      sourceTables(source, { seconds: this.#seconds, signal }),
    );
  }

  async #ask(
    mode: EngineRequest['mode'],
    { sql, parameters = {}, over, maxRows, signal }: Query,
  ): Promise<EngineReply | QueryProblem> {
    // Both engines would take it for the end of the text.
    if (sql.includes('\0'))
      return { problem: 'The SQL holds a NUL character. Write it as chr(0).' };
    const texts = [sql, ...Object.values(parameters).map(({ value }) => String(value))];
    if (!texts.every((text) => text.isWellFormed())) {
      return {
        problem: 'The SQL or a parameter holds half of a surrogate pair, which is no text.',
      };
    }
    const request = { mode, sql, parameters, maxRows, seconds: this.#seconds, signal };
    const reply = await ('tables' in over
      ? this.#duckDb.ask(over.tables, request)
      : this.#withSource(over, (source) => askPostgres(source, request)));
    return 'problem' in reply
      ? { ...reply, problem: clip(reply.problem, MAX_PROBLEM_LENGTH) }
      : reply;
  }

  async #withSource<Result>(
    choice: SourceChoice,
    work: (source: Source) => Promise<Result>,
  ): Promise<Result | QueryProblem> {
    const source = await this.#open(choice);
    if ('problem' in source) return source;
    const queue = this.#queues.get(source.name) ?? pLimit(CONNECTIONS_PER_SOURCE);
    this.#queues.set(source.name, queue);
    return queue(work, source);
  }

  async #open(choice: SourceChoice): Promise<Source | QueryProblem> {
    if ('source' in choice) {
      const { dataSources } = await this.#store.catalogue.read();
      const login = dataSources.find(({ name }) => name === choice.source);
      return login
        ? this.#open({ login })
        : { problem: `There is no data source named "${choice.source}".` };
    }
    const { name, url, password } = choice.login;
    const address = readSourceUrl(url);
    if ('problem' in address) return { problem: `The URL of "${name}" ${address.problem}.` };
    try {
      return { ...address, name, password: password && this.#secrets.reveal(password) };
    } catch (error) {
      const problem = `The password of the data source "${name}" is missing. ${messageOf(error)}`;
      return { problem, unavailable: true };
    }
  }
}
