import type { Dataset, DatasetChanges, StoredTable, TableProfile } from '@capstan/contracts';
import type { Database } from '../database/database.ts';

export interface StoredDataset extends Dataset {
  tables: StoredTable[];
}

export type NewDataset = Omit<StoredDataset, 'publishedAt' | keyof DatasetChanges> & DatasetChanges;

interface Row extends Pick<Dataset, 'name' | 'description' | 'teams'> {
  origin: Pick<Dataset, 'fileName' | 'notes'>;
  publishedAt: Date;
  tables: { profile: TableProfile; hash: string; size: number }[];
}

/** Every change is put on record in the same write. */
export class Datasets {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** By name. No two of their tables have the same name. */
  async list(): Promise<StoredDataset[]> {
    const rows = await this.#database.rows<Row>(
      `SELECT d.name, d.description, d.teams, d.origin, d.published_at AS "publishedAt",
              json_agg(json_build_object('profile', t.profile, 'hash', t.blob_hash, 'size', t.size)
                       ORDER BY t.position) AS tables
       FROM datasets d JOIN dataset_tables t ON t.dataset_name = d.name
       GROUP BY d.name ORDER BY d.name`,
    );
    return rows.map(({ origin, publishedAt, tables, ...row }) => ({
      ...row,
      ...origin,
      publishedAt: publishedAt.toISOString(),
      tables: tables.map(({ profile, ...blob }) => ({ ...profile, ...blob })),
    }));
  }

  /** Makes it, or replaces its tables, unless another dataset has `taken` the name of one. */
  async publish(userId: string, dataset: NewDataset): Promise<'published' | { taken: string }> {
    const { name, description, teams, fileName, notes, tables } = dataset;
    const taken = await this.#database.call<string | null>('publish_dataset', [
      userId,
      name,
      JSON.stringify(description),
      teams,
      JSON.stringify({ fileName, notes }),
      tables.map((table) => table.name),
      tables.map(({ hash: _hash, size: _size, ...profile }) => JSON.stringify(profile)),
      tables.map(({ hash }) => hash),
      tables.map(({ size }) => size),
    ]);
    return taken === null ? 'published' : { taken };
  }

  /** `detail` is for the audit trail. */
  async change(
    userId: string,
    name: string,
    { description, teams }: DatasetChanges,
    detail: object,
  ): Promise<void> {
    await this.#database.rows(
      `WITH changed AS (
         UPDATE datasets SET description = coalesce($3, description), teams = coalesce($4, teams)
         WHERE name = $2 RETURNING name
       )
       SELECT audit('dataset.changed', $1, name, NULL, $5) FROM changed`,
      [userId, name, JSON.stringify(description), teams, JSON.stringify(detail)],
    );
  }

  async remove(userId: string, name: string): Promise<void> {
    await this.#database.rows(
      `WITH removed AS (DELETE FROM datasets WHERE name = $2 RETURNING name)
       SELECT audit('dataset.removed', $1, name, NULL, NULL) FROM removed`,
      [userId, name],
    );
  }
}
