import type {
  Dataset,
  DatasetChanges,
  DataSourceInput,
  Page,
  SourceReport,
} from '@capstan/contracts';
import type { UploadOptions } from './files.ts';
import type { PageOptions } from './paging.ts';
import { path, type Transport } from './transport.ts';

export type {
  Dataset,
  DatasetChanges,
  DataSourceEntry,
  DataSourceInput,
  ParameterType,
  QueryParameter,
  SavedQueryConfig,
  SourceReport,
} from '@capstan/contracts';

/** Shared datasets. PostgreSQL sources and saved queries are added and changed with `applyConfig`. */
export class Data {
  readonly #http: Transport;

  constructor(http: Transport) {
    this.#http = http;
  }

  /** By name. */
  datasets(page?: PageOptions): Promise<Page<Dataset>> {
    return this.#http.list('/datasets', page);
  }

  /** Makes a dataset of a file's tables, or replaces those that it has. What is left out stays. */
  publish(
    name: string,
    file: { name: string; content: Blob },
    options: DatasetChanges & UploadOptions = {},
  ): Promise<Dataset> {
    // In a list, an empty value is sent rather than left out. For teams it stands for everyone.
    const { description, teams } = options;
    const query = {
      ...options,
      description: description === undefined ? [] : [description],
      teams: teams?.length === 0 ? [''] : teams,
    };
    return this.#http.upload(path`/datasets/${name}`, file, query);
  }

  change(name: string, changes: DatasetChanges): Promise<Dataset> {
    return this.#http.json('PATCH', path`/datasets/${name}`, { body: changes });
  }

  /** Refused while a saved query reads it. */
  remove(name: string): Promise<void> {
    return this.#http.json('DELETE', path`/datasets/${name}`);
  }

  /** Signs in to a source, saved or not, and counts the tables that it may read. */
  testSource(source: DataSourceInput): Promise<SourceReport> {
    return this.#http.json('POST', '/source-tests', { body: source });
  }
}
