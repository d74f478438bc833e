import type {
  NewReport,
  Page,
  QueryResult,
  Report,
  ReportRun,
  ReportSummary,
  ReportUpdate,
  ReportVersion,
  Space,
} from '@capstan/contracts';
import type { PageOptions } from './paging.ts';
import { path, withQuery, type RequestOptions, type Transport } from './transport.ts';

export { isNumeric, reportPath } from '@capstan/contracts';
export type {
  DataPanel,
  InputValue,
  NewReport,
  Panel,
  QueryResult,
  Report,
  ReportDefinition,
  ReportInput,
  ReportRun,
  ReportSummary,
  ReportUpdate,
  ReportVersion,
  Space,
  SpaceConfig,
} from '@capstan/contracts';

export interface SaveOptions {
  /** A repeat with the same key saves nothing more, and returns what the first saved. */
  idempotencyKey?: string;
  signal?: AbortSignal;
}

export type RunOptions = ReportRun & { signal?: AbortSignal };

/** Reports and spaces. Whatever saves a version runs its queries first, and throws if a panel would be empty. */
export class Reports {
  readonly #http: Transport;

  constructor(http: Transport) {
    this.#http = http;
  }

  /** The spaces that the caller may view. */
  spaces(page?: PageOptions): Promise<Page<Space>> {
    return this.#http.list('/spaces', page);
  }

  /** The caller's own and those shared with them, the last changed first. */
  list(options?: PageOptions & { space?: string }): Promise<Page<ReportSummary>> {
    return this.#http.list('/reports', options);
  }

  get(id: string, version?: number): Promise<Report> {
    return this.#http.json('GET', withQuery(path`/reports/${id}`, { version }));
  }

  /** It is private until it is filed. */
  create(report: NewReport, options?: SaveOptions): Promise<Report> {
    return this.#http.json('POST', '/reports', saving(report, options));
  }

  update(id: string, update: ReportUpdate, options?: SaveOptions): Promise<Report> {
    return this.#http.json('PATCH', path`/reports/${id}`, saving(update, options));
  }

  clone(id: string, { title, ...options }: SaveOptions & { title?: string } = {}): Promise<Report> {
    return this.#http.json('POST', path`/reports/${id}/clone`, saving({ title }, options));
  }

  /** Newest first. */
  versions(id: string, page?: PageOptions): Promise<Page<ReportVersion>> {
    return this.#http.list(path`/reports/${id}/versions`, page);
  }

  /** Saves an earlier version as the latest. */
  restore(id: string, version: number, options?: SaveOptions): Promise<Report> {
    return this.#http.json('POST', path`/reports/${id}/restore`, saving({ version }, options));
  }

  /** Shares it in a space, or with null makes it private. */
  file(id: string, space: string | null): Promise<void> {
    return this.#http.json('PUT', path`/reports/${id}/space`, { body: { space } });
  }

  delete(id: string): Promise<void> {
    return this.#http.json('DELETE', path`/reports/${id}`);
  }

  /** The first 1,000 rows of one of its queries. */
  run(id: string, query: string, { signal, ...body }: RunOptions = {}): Promise<QueryResult> {
    return this.#http.json('POST', path`/reports/${id}/queries/${query}/run`, { body, signal });
  }

  /** All rows of one of its queries, as CSV. */
  async export(id: string, query: string, { signal, ...body }: RunOptions = {}): Promise<Blob> {
    const route = path`/reports/${id}/queries/${query}/export`;
    return (await this.#http.open('POST', route, { body, signal })).blob();
  }
}

function saving(body: object, { idempotencyKey, signal }: SaveOptions = {}): RequestOptions {
  return { body, signal, headers: idempotencyKey ? { 'idempotency-key': idempotencyKey } : {} };
}
