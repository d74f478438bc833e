import type { Page, ProfileSummary } from '@capstan/contracts';
import type { PageOptions } from './paging.ts';
import type { Transport } from './transport.ts';

export type { ProfileSummary, ReasoningLevel } from '@capstan/contracts';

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
}
