import { randomUUID } from 'node:crypto';
import {
  configChanges,
  MOST_AGENTS_A_PERSON,
  type AgentDefinition,
  type Maker,
  type Page,
  type PageQuery,
  type PersonalAgent,
} from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { pageOf, timeCursor, writeTimeCursor } from '../database/paging.ts';
import { isId } from '../database/text.ts';

/** `stale` means that the agent was changed or removed after it had been read. */
export type AgentWrite =
  | { outcome: 'stored'; id: string }
  | { outcome: 'stale' | 'name_taken' | 'too_many' };

interface AgentRow {
  id: string;
  definition: AgentDefinition;
  maker: Maker;
  version: number;
  createdAt: Date;
  updatedAt: Date;
}

const SELECT = `
  SELECT a.id, a.definition, json_build_object('id', u.id, 'name', u.name) AS maker, a.version,
         a.created_at AS "createdAt", a.updated_at AS "updatedAt"
  FROM personal_agents a JOIN users u ON u.id = a.maker_id WHERE a.definition IS NOT NULL`;

/** The agents that people made. Each write is put on record with it. */
export class PersonalAgents {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async find(id: string): Promise<PersonalAgent | undefined> {
    if (!isId(id)) return undefined;
    const row = await this.#database.first<AgentRow>(`${SELECT} AND a.id = $1`, [id]);
    return row && toAgent(row);
  }

  /** Those of the ids that are a personal agent's. */
  async existing(ids: string[]): Promise<string[]> {
    const rows = await this.#database.rows<{ id: string }>(
      'SELECT id FROM personal_agents WHERE id = ANY ($1) AND definition IS NOT NULL',
      [ids.filter(isId)],
    );
    return rows.map(({ id }) => id);
  }

  /** The user's own and all shared ones, oldest first. */
  async sharedOrMadeBy(userId: string): Promise<PersonalAgent[]> {
    const rows = await this.#database.rows<AgentRow>(
      `${SELECT} AND (a.shared OR a.maker_id = $1) ORDER BY a.created_at, a.id`,
      [userId],
    );
    return rows.map(toAgent);
  }

  /** Oldest first. Without a maker, everyone's. */
  async list(makerId: string | null, { cursor, limit }: PageQuery): Promise<Page<PersonalAgent>> {
    const after = timeCursor(cursor) ?? { time: '-infinity', id: '' };
    const rows = await this.#database.rows<AgentRow>(
      `${SELECT} AND ($1::uuid IS NULL OR a.maker_id = $1) AND (a.created_at, a.id) > ($2::timestamptz, $3)
       ORDER BY a.created_at, a.id LIMIT $4`,
      [makerId, after.time, after.id, limit + 1],
    );
    return pageOf(rows, limit, {
      item: toAgent,
      cursor: (row) => writeTimeCursor(row.createdAt, row.id),
    });
  }

  create(makerId: string, definition: AgentDefinition): Promise<AgentWrite> {
    const place = { id: randomUUID(), maker: { id: makerId }, version: 0, name: definition.name };
    return this.#put(place, definition, {
      userId: makerId,
      action: 'agent.created',
      changes: configChanges(undefined, definition),
    });
  }

  /** Writes nothing if nothing would differ. */
  async change(
    agent: PersonalAgent,
    change: Partial<AgentDefinition>,
    userId: string,
  ): Promise<AgentWrite> {
    const before = definitionOf(agent);
    const after = { ...before, ...change };
    const changes = configChanges(before, after);
    if (after.name !== before.name)
      changes.push({ key: 'name', from: before.name, to: after.name });
    if (changes.length === 0) return { outcome: 'stored', id: agent.id };
    const sharing = after.shared ? 'agent.shared' : 'agent.unshared';
    const action = after.shared === before.shared ? 'agent.changed' : sharing;
    return this.#put(agent, after, { userId, action, changes });
  }

  remove(agent: PersonalAgent, userId: string): Promise<AgentWrite> {
    return this.#put(agent, null, { userId, action: 'agent.removed' });
  }

  async #put(
    {
      id,
      maker,
      version,
      name,
    }: { id: string; maker: { id: string }; version: number; name: string },
    definition: AgentDefinition | null,
    { userId, action, changes }: { userId: string; action: string; changes?: unknown[] },
  ): Promise<AgentWrite> {
    const outcome = await this.#database.call<AgentWrite['outcome']>('put_personal_agent', [
      id,
      maker.id,
      version,
      definition?.name ?? name,
      definition?.shared ?? false,
      definition && JSON.stringify(definition),
      MOST_AGENTS_A_PERSON,
      userId,
      action,
      JSON.stringify({ agentId: id, changes }),
    ]);
    return outcome === 'stored' ? { outcome, id } : { outcome };
  }
}

export function definitionOf(agent: PersonalAgent): AgentDefinition {
  const { id: _id, maker: _maker, version: _version, ...dated } = agent;
  const { createdAt: _createdAt, updatedAt: _updatedAt, ...definition } = dated;
  return definition;
}

function toAgent({ id, definition, createdAt, updatedAt, ...row }: AgentRow): PersonalAgent {
  return {
    id,
    ...definition,
    ...row,
    createdAt: createdAt.toISOString(),
    updatedAt: updatedAt.toISOString(),
  };
}
