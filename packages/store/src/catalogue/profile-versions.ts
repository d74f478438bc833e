import { isDeepStrictEqual } from 'node:util';
import type {
  Page,
  PageQuery,
  ProfileConfig,
  ProfileSettings,
  ProfileVersion,
} from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { pageOf, positionCursor } from '../database/paging.ts';
import { storableText } from '../database/text.ts';
import { withDefaults } from './with-defaults.ts';

interface VersionRow extends Pick<ProfileVersion, 'version' | 'author'> {
  body: string;
  createdAt: Date;
}

/** The history that `CatalogueEntries` writes. It outlives the profile. */
export class ProfileVersions {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The newest first. */
  async list(name: string, { cursor, limit }: PageQuery): Promise<Page<ProfileVersion>> {
    const rows = await this.#database.rows<VersionRow>(
      `SELECT v.version, v.body, v.created_at AS "createdAt", u.name AS author
       FROM profile_versions v LEFT JOIN users u ON u.id = v.user_id
       WHERE v.name = $1 AND ($2::bigint < 0 OR v.version < $2::bigint)
       ORDER BY v.version DESC LIMIT $3`,
      [storableText(name), positionCursor(cursor), limit + 1],
    );
    return pageOf(rows, limit, {
      cursor: ({ version }) => String(version),
      item: ({ version, author, body, createdAt }) => ({
        version,
        createdAt: createdAt.toISOString(),
        author,
        settings: settingsOf(withDefaults('profiles', JSON.parse(body)) as ProfileConfig),
      }),
    });
  }
}

/** A name never has the same number twice, even if its profile was deleted in between. */
export function numbered(
  profile: ProfileConfig,
  before: ProfileConfig | undefined,
  lastVersion = 0,
): ProfileConfig {
  const isSame = before && isDeepStrictEqual(settingsOf(before), settingsOf(profile));
  return { ...profile, version: isSame ? before.version : lastVersion + 1 };
}

function settingsOf(profile: ProfileConfig): ProfileSettings {
  const { version: _version, default: _default, disabled: _disabled, ...settings } = profile;
  // As they are stored: without the keys that are undefined.
  return JSON.parse(JSON.stringify(settings)) as ProfileSettings;
}
