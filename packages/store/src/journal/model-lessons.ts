import { createHash } from 'node:crypto';
import type { Lessons, ResolvedModel } from '@capstan/contracts';
import type { Database } from '../database/database.ts';

// Servers get upgraded and restarted with other settings.
const IS_FRESH = `l.learnt_at > now() - interval '1 day'`;

/** What models' refusals have taught, for every replica. */
export class ModelLessons {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async of(model: ResolvedModel): Promise<Lessons> {
    const row = await this.#database.first<{ lessons: Lessons }>(
      `SELECT lessons FROM model_lessons l WHERE model = $1 AND ${IS_FRESH}`,
      [identityOf(model)],
    );
    return row?.lessons ?? {};
  }

  /** A model's lessons lapse together, so that no run of new ones keeps an old one alive. */
  async add(model: ResolvedModel, lessons: Lessons): Promise<void> {
    await this.#database.rows(
      `INSERT INTO model_lessons AS l (model, lessons, learnt_at) VALUES ($1, $2, now())
       ON CONFLICT (model) DO UPDATE
       SET lessons = CASE WHEN ${IS_FRESH} THEN l.lessons ELSE '{}' END || excluded.lessons,
           learnt_at = CASE WHEN ${IS_FRESH} THEN l.learnt_at ELSE now() END`,
      [identityOf(model), JSON.stringify(lessons)],
    );
  }
}

/** An operator who corrects a model's limits starts it afresh. */
function identityOf(model: ResolvedModel): string {
  const { provider, kind, baseUrl, id, contextWindow, maxOutputTokens } = model;
  const identity = JSON.stringify([provider, kind, baseUrl, id, contextWindow, maxOutputTokens]);
  return createHash('sha256').update(identity).digest('hex');
}
