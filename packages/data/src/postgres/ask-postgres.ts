import type { Column } from '@capstan/contracts';
import pg from 'pg';
import {
  MAX_RESULT_BYTES,
  type EngineReply,
  type EngineRequest,
  type QueryProblem,
} from '../engine.ts';
import { columnsOf } from './columns.ts';
import { withPlaceholders, type Statement } from './placeholders.ts';
import { inSession, type Source } from './session.ts';

// The server takes only a query here, and refuses one that writes in a WITH or has an INTO.
const DECLARE = 'DECLARE result NO SCROLL CURSOR FOR\n';
const AS_TEXT = { getTypeParser: () => String };
const SYNTAX_ERROR = '42601';
const UNDEFINED_TABLE = '42P01';

type Rows = Pick<EngineReply, 'rows' | 'truncated'>;

export async function askPostgres(
  source: Source,
  request: EngineRequest,
): Promise<EngineReply | QueryProblem> {
  const statement = withPlaceholders(request.sql, request.parameters);
  if ('problem' in statement) return statement;
  try {
    return await inSession(source, request, async (client) => {
      await send(client, DECLARE, statement);
      const columns = await describe(client);
      const reply = { columns, rows: [], truncated: false, used: [], parameters: statement.names };
      switch (request.mode) {
        case 'validate':
          return reply;
        case 'explain':
          return {
            ...reply,
            plan: (await send(client, `EXPLAIN ${DECLARE}`, statement)).join('\n'),
          };
        case 'run':
          return { ...reply, ...(await fetchRows(client, request.maxRows)) };
      }
    });
  } catch (error) {
    if (!(error instanceof pg.DatabaseError)) throw error;
    return { problem: explainError(error, statement) };
  }
}

// In the extended protocol, the server refuses a text that holds several statements.
async function send(client: pg.Client, opening: string, statement: Statement): Promise<string[]> {
  const { text, values } = statement;
  const query = { text: opening + text, values, rowMode: 'array' as const, queryMode: 'extended' };
  return (await client.query<string[]>(query)).rows.flat();
}

async function describe(client: pg.Client): Promise<Column[]> {
  return columnsOf((await client.query('FETCH 0 FROM result')).fields);
}

// One statement, since a query could lift the time limit of those that come after it.
function fetchRows(client: pg.Client, maxRows: number): Promise<Rows> {
  return new Promise((resolve, reject) => {
    const rows: Rows['rows'] = [];
    let room = MAX_RESULT_BYTES;
    const config = { text: `FETCH ${maxRows + 1} FROM result`, rowMode: 'array', types: AS_TEXT };
    client
      .query(new pg.Query<Rows['rows'][number]>(config))
      .on('row', (row) => {
        room -= Buffer.byteLength(JSON.stringify(row));
        if (room < 0 || rows.length === maxRows) resolve({ rows, truncated: true });
        else rows.push(row);
      })
      .on('end', () => resolve({ rows, truncated: false }))
      .on('error', reject);
  });
}

function explainError(error: pg.DatabaseError, { text }: Statement): string {
  const { code, message, detail, hint, position } = error;
  const before = Array.from(text).slice(0, Number(position) - DECLARE.length);
  const line = before.filter((character) => character === '\n').length;
  return [
    `PostgreSQL: ${message}.`,
    detail,
    hint,
    code === SYNTAX_ERROR && 'Queries are read-only: only one SELECT is taken.',
    code === UNDEFINED_TABLE && 'data__schema lists the tables of this source.',
    position && `\nLINE ${line + 1}: ${text.split('\n')[line]}`,
  ]
    .filter(Boolean)
    .join(' ');
}
