import type { Page, SpendQuery, SpendTotal } from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { pageOfList } from '../database/paging.ts';

const LARGEST_FIRST = 'usd DESC, tokens DESC, key';
const GROUPS = {
  day: { key: `to_char(d.day, 'YYYY-MM-DD')`, order: 'key DESC' },
  user: { key: 'u.id::text', name: 'u.name', order: LARGEST_FIRST },
  agent: {
    key: 'd.agent',
    name: `coalesce(a.name || ' (' || maker.name || ')', d.agent)`,
    order: LARGEST_FIRST,
  },
};

export class SpendTotals {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Days come newest first, and users and agents with the largest spend first. */
  async list({ by, from, to, ...page }: SpendQuery): Promise<Page<SpendTotal>> {
    const group: { key: string; name?: string; order: string } = GROUPS[by];
    const totals = await this.#database.rows<SpendTotal>(
      `SELECT ${group.key} AS key, ${group.name ?? group.key} AS name,
              sum(d.usd)::float8 AS usd, sum(d.tokens)::float8 AS tokens
       FROM spend_days d JOIN users u ON u.id = d.user_id
            LEFT JOIN personal_agents a ON a.id = d.agent LEFT JOIN users maker ON maker.id = a.maker_id,
            coalesce($2::date, (now() AT TIME ZONE 'UTC')::date) AS last_day
       WHERE d.day BETWEEN coalesce($1::date, date_trunc('month', last_day)::date) AND last_day
       GROUP BY 1, 2 ORDER BY ${group.order}`,
      [from, to],
    );
    return pageOfList(totals, page);
  }
}
