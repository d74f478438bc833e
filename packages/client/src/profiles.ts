import type { Page, ProfileSummary, ProfileVersion } from '@capstan/contracts';
import type { PageOptions } from './paging.ts';
import { path, type Transport } from './transport.ts';

export type {
  ProfileConfig,
  ProfileSettings,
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

  /** The newest first. */
  versions(name: string, page?: PageOptions): Promise<Page<ProfileVersion>> {
    return this.#http.list(path`/profiles/${name}/versions`, page);
  }
}
