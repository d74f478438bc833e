import { messageOf, type SourceAddress } from '@capstan/contracts';
import pg from 'pg';
import { MAX_RESULT_BYTES, STOPPED, TOO_LARGE, tooSlow, type QueryProblem } from '../engine.ts';

const CONNECT_MS = 8000;
// The server's own time limit comes first, unless the server has gone silent.
const GRACE_MS = 2000;
// The driver holds each row whole, and a row can have a gigabyte.
const MAX_READ_BYTES = 4 * MAX_RESULT_BYTES;
const QUERY_CANCELED = '57014';

// After the first SELECT, the server refuses to make the transaction writable again.
const OPENING = `
  SELECT set_config('statement_timeout', $1, true),
         set_config('idle_in_transaction_session_timeout', '10s', true),
         set_config('work_mem', '32MB', true),
         set_config('cursor_tuple_fraction', '1', true),
         set_config('standard_conforming_strings', 'on', true),
         set_config('DateStyle', 'ISO', true),
         set_config('TimeZone', 'UTC', true),
         set_config('extra_float_digits', '3', true),
         EXISTS (
           SELECT FROM pg_catalog.pg_roles
           WHERE pg_catalog.pg_has_role(session_user, oid, 'MEMBER')
             AND (rolsuper OR rolreplication OR rolname IN (
               'pg_read_server_files', 'pg_write_server_files', 'pg_execute_server_program', 'pg_signal_backend'))
         ) AS "isPrivileged"`;

// Lets the server end a query whose client has left. Old servers, and those on Windows, lack it.
const WATCH_CLIENT = `
  DO $$ BEGIN SET LOCAL client_connection_check_interval = '1s'; EXCEPTION WHEN OTHERS THEN END $$`;

export interface Source extends SourceAddress {
  name: string;
  password?: string;
}

export interface Bounds {
  seconds: number;
  signal: AbortSignal;
}

/**
 * Gives `work` a connection of its own, in a read-only transaction that is never committed. So
 * nothing that a query sets or locks outlasts it.
 */
export async function inSession<Result>(
  source: Source,
  { seconds, signal }: Bounds,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result | QueryProblem> {
  if (signal.aborted) return STOPPED;
  let client: pg.Client;
  try {
    client = await connect(source, source.sslMode !== 'disable');
  } catch (error) {
    return unreachable(source, error);
  }

  let cutBy: QueryProblem | undefined;
  const { stream } = client.connection;
  function cut(problem: QueryProblem): void {
    cutBy ??= problem;
    stream.destroy();
  }
  const stop = (): void => cut(STOPPED);
  const timer = setTimeout(() => cut(tooSlow(seconds)), seconds * 1000 + GRACE_MS);
  signal.addEventListener('abort', stop);
  let read = 0;
  stream.on('data', (chunk: Buffer) => {
    read += chunk.length;
    if (read > MAX_READ_BYTES) cut(TOO_LARGE);
  });

  try {
    if (signal.aborted) return STOPPED;
    await client.query('BEGIN READ ONLY');
    const timeout = String(Math.ceil(seconds * 1000));
    const { rows } = await client.query<{ isPrivileged: boolean }>(OPENING, [timeout]);
    if (rows[0]?.isPrivileged !== false) return privileged(source);
    await client.query(WATCH_CLIENT);
    return await work(client);
  } catch (error) {
    if (cutBy) return cutBy;
    if (!(error instanceof pg.DatabaseError) || error.severity === 'FATAL') {
      return unreachable(source, error);
    }
    if (error.code === QUERY_CANCELED) return tooSlow(seconds);
    throw error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
    void client.end();
  }
}

async function connect(source: Source, withTls: boolean): Promise<pg.Client> {
  const { host, port, user, database, sslMode } = source;
  const client = new pg.Client({
    host,
    port,
    user,
    database,
    // Given no password, the driver would send the one in this process's environment.
    password: () => source.password ?? Promise.reject(new Error('it asks for a password')),
    ssl: withTls && { host, rejectUnauthorized: sslMode === 'verify-full' },
    application_name: 'capstan',
    connectionTimeoutMillis: CONNECT_MS,
  });
  // The query in hand reports the failure.
  client.on('error', () => {});
  try {
    await client.connect();
    return client;
  } catch (error) {
    client.connection.stream.destroy();
    const lacksTls = withTls && messageOf(error).includes('does not support SSL');
    if (lacksTls && sslMode === 'prefer') return connect(source, false);
    throw error;
  }
}

function unreachable({ name }: Source, error: unknown): QueryProblem {
  const cause = error instanceof AggregateError ? error.errors[0] : error;
  return {
    problem: `The data source "${name}" could not be reached: ${messageOf(cause)}.`,
    unavailable: true,
  };
}

// A read-only transaction does not keep such a role from the server's files, slots and sessions.
function privileged({ name, user }: Source): QueryProblem {
  return {
    problem: `The data source "${name}" signs in as "${user}", who is a superuser or may use the server's files, programs, replication or other sessions. An administrator must connect it as a user who may only SELECT.`,
    unavailable: true,
  };
}
