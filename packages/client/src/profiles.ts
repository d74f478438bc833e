import type { ModelSummary, Page, ProfileSummary, ProfileVersion } from '@capstan/contracts';
import type { PageOptions } from './paging.ts';
import { path, type Transport } from './transport.ts';

export type {
  ModelSummary,
  ProfileConfig,
  ProfileSettings,
  ProfileSuggestion,
  ProfileSummary,
  ProfileVersion,
  ReasoningLevel,
} from '@capstan/contracts';

/** The model profiles. They are added and changed with `applyConfig`. */
export class Profiles {
  readonly #http: Transport;

  constructor(http: Transport) {
    this.#http = http;
  }

  /** Those that people may pick. */
  list(page?: PageOptions): Promise<Page<ProfileSummary>> {
    return this.#http.list('/profiles', page);
  }

  /** The models that providers list or profiles name, with their bundled prices and limits. */
  models(page?: PageOptions): Promise<Page<ModelSummary>> {
    return this.#http.list('/models', page);
  }

  /** The newest first. */
  versions(name: string, page?: PageOptions): Promise<Page<ProfileVersion>> {
    return this.#http.list(path`/profiles/${name}/versions`, page);
  }
}
