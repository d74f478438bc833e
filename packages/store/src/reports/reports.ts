import { createHash } from 'node:crypto';
import type {
  Page,
  PageQuery,
  ReportDefinition,
  ReportListQuery,
  ReportSummary,
  ReportVersion,
  StoredTable,
} from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { pageOf, positionCursor, timeCursor, writeTimeCursor } from '../database/paging.ts';
import { isId } from '../database/text.ts';

/** What a version's queries read, apart from PostgreSQL sources. */
export interface ReportData {
  /** Those that came from a thread. */
  tables: StoredTable[];
  /** Shared datasets' tables, which are read as they are at the time. The queries call each `name`. */
  shared: { name: string; table: string }[];
  /** The tables came with a copy of someone else's report, and serve only that report's queries. */
  borrowed: boolean;
}

export interface StoredReport extends Omit<ReportSummary, 'title' | 'description'> {
  version: number;
  definition: ReportDefinition;
  data: ReportData;
}

export interface NewReportVersion extends Pick<
  StoredReport,
  'id' | 'version' | 'definition' | 'data'
> {
  ownerId: string;
  /** The same for each repeat of the owner's request. */
  key: string;
  changed: ReportVersion['changed'];
  restoredFrom?: number;
}

/** `overtaken` means that the report or its tables are no longer as they were read. */
export type ReportSaving = 'saved' | 'repeated' | 'overtaken';

type Heading = Pick<ReportDefinition, 'title' | 'description'> & Pick<ReportVersion, 'changed'>;
type Dated<Row> = Omit<Row, 'updatedAt'> & { updatedAt: Date };

const SUMMARY = `
  r.id, json_build_object('id', u.id, 'name', u.name) AS owner, r.space,
  r.version AS "latestVersion", r.updated_at AS "updatedAt"`;
const FROM = `
  FROM reports r JOIN users u ON u.id = r.owner_id JOIN report_versions v ON v.report_id = r.id`;
const SELECT = `SELECT ${SUMMARY}, v.version, v.definition, v.data ${FROM}`;

export class Reports {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Its latest version, unless another is named. */
  async find(id: string, version?: number): Promise<StoredReport | undefined> {
    if (!isId(id)) return undefined;
    return this.#first(`${SELECT} WHERE r.id = $1 AND v.version = coalesce($2, r.version)`, [
      id,
      version,
    ]);
  }

  /** The version that a request has already saved. */
  savedBy(ownerId: string, key: string): Promise<StoredReport | undefined> {
    return this.#first(`${SELECT} WHERE v.key = $1`, [storedKey(ownerId, key)]);
  }

  /** A user's own reports and those in the given spaces, the last changed first. */
  async list(
    { userId, spaces }: { userId: string; spaces: string[] },
    { space, cursor, limit }: ReportListQuery,
  ): Promise<Page<ReportSummary>> {
    const before = timeCursor(cursor);
    const rows = await this.#database.rows<Dated<ReportSummary> & { heading: Heading }>(
      `SELECT ${SUMMARY}, v.heading ${FROM}
       WHERE v.version = r.version AND (r.owner_id = $1 OR r.space = ANY ($2))
         AND ($3::text IS NULL OR r.space = $3)
         AND ($4::timestamptz IS NULL OR (r.updated_at, r.id) < ($4, $5::uuid))
       ORDER BY r.updated_at DESC, r.id DESC LIMIT $6`,
      [userId, spaces, space, before?.time, before?.id, limit + 1],
    );
    return pageOf(rows, limit, {
      item: ({ heading: { title, description }, updatedAt, ...row }) => ({
        ...row,
        title,
        description,
        updatedAt: updatedAt.toISOString(),
      }),
      cursor: ({ updatedAt, id }) => writeTimeCursor(updatedAt, id),
    });
  }

  /** Newest first. */
  async versions(id: string, { cursor, limit }: PageQuery): Promise<Page<ReportVersion>> {
    const rows = await this.#database.rows<
      Pick<ReportVersion, 'version' | 'restoredFrom'> & { heading: Heading; createdAt: Date }
    >(
      `SELECT version, heading, restored_from AS "restoredFrom", created_at AS "createdAt"
       FROM report_versions WHERE report_id = $1 AND ($2::bigint < 0 OR version < $2)
       ORDER BY version DESC LIMIT $3`,
      [id, positionCursor(cursor), limit + 1],
    );
    return pageOf(rows, limit, {
      item: ({ heading: { title, changed }, createdAt, ...row }) => ({
        ...row,
        title,
        changed,
        createdAt: createdAt.toISOString(),
      }),
      cursor: ({ version }) => String(version),
    });
  }

  save(added: NewReportVersion): Promise<ReportSaving> {
    const { id, ownerId, version, key, definition, data, changed, restoredFrom } = added;
    const heading: Heading = {
      title: definition.title,
      description: definition.description,
      changed,
    };
    return this.#database.call('save_report', [
      id,
      ownerId,
      version,
      storedKey(ownerId, key),
      ...[heading, definition, data].map((value) => JSON.stringify(value)),
      restoredFrom,
      [...new Set(data.tables.map(({ hash }) => hash))],
    ]);
  }

  /** With null, it becomes private. False if the space has been removed. */
  file(id: string, space: string | null, userId: string): Promise<boolean> {
    return this.#database.call('file_report', [id, space, userId]);
  }

  async delete(id: string, userId: string): Promise<void> {
    await this.#database.rows(
      `WITH gone AS (DELETE FROM reports WHERE id = $1 RETURNING id)
       SELECT audit('report.deleted', $2, id::text, NULL, NULL) FROM gone`,
      [id, userId],
    );
  }

  async #first(sql: string, values: unknown[]): Promise<StoredReport | undefined> {
    const row = await this.#database.first<Dated<StoredReport>>(sql, values);
    return row && { ...row, updatedAt: row.updatedAt.toISOString() };
  }
}

function storedKey(ownerId: string, key: string): string {
  return createHash('sha256').update(`${ownerId}/${key}`).digest('hex');
}
