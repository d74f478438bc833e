import {
  configChanges,
  emptyCatalogue,
  ENTRY_KINDS,
  type Catalogue,
  type EntryChange,
  type EntryKind,
  type EntryName,
} from '@capstan/contracts';
import type { Database } from '../database/database.ts';
import { numbered } from './profile-versions.ts';
import { withDefaults } from './with-defaults.ts';

// A removed entry keeps its row, whose revision tells every process that something has changed.
const REMOVED = 'null';
const AUDITED_AS = { create: 'config.created', change: 'config.changed', remove: 'config.removed' };

interface Snapshot {
  revision: number;
  catalogue: Catalogue;
  /** The entries that have been removed, as `KIND/NAME`. */
  removed: ReadonlySet<string>;
  /** By the name of each profile that there has ever been. */
  lastVersions: ReadonlyMap<string, number>;
}

interface EntryRow {
  kind: EntryKind;
  name: string;
  body: string;
  revision: number;
  lastVersion: number | null;
}

interface Edit {
  entries: Partial<Catalogue>;
  removals: EntryName[];
}

interface ChangedEntry extends EntryName, Pick<EntryChange, 'keys'> {
  body: string;
  /** Undefined if it is only written differently. */
  action?: EntryChange['action'];
  /** Only a profile has one. */
  version?: number;
}

export class CatalogueEntries {
  readonly #database: Database;
  #latest: Snapshot = {
    revision: 0,
    catalogue: emptyCatalogue(),
    removed: new Set(),
    lastVersions: new Map(),
  };

  constructor(database: Database) {
    this.#database = database;
  }

  /** The configuration as it is now. While it has not changed, this costs one small query. */
  async read(): Promise<Catalogue> {
    return (await this.#snapshot()).catalogue;
  }

  /** Whether an entry is as an earlier release left it: nobody has written it since the upgrade. */
  async isInherited({ kind, name }: EntryName): Promise<boolean> {
    const rows = await this.#database.rows(
      'SELECT FROM config_entries WHERE kind = $1 AND name = $2 AND written_at IS NULL',
      [kind, name],
    );
    return rows.length > 0;
  }

  /**
   * Stores the entries that `change` returns, all or none. If anyone else changed the catalogue
   * meanwhile, `change` is asked again, so what it checked still holds when its entries land.
   * Each entry that differs is put on record as the act of `userId`, or else of Capstan itself.
   */
  async update(
    change: (current: Catalogue, removed: Snapshot['removed']) => Partial<Catalogue>,
    userId?: string,
  ): Promise<void> {
    await this.#write(
      (snapshot) => changedEntries(snapshot, change(snapshot.catalogue, snapshot.removed)),
      userId,
    );
  }

  /** Like `update`, but it can remove entries in the same write, and says what has changed. */
  async edit(
    editOf: (current: Catalogue) => Edit,
    { userId, dryRun = false }: { userId: string; dryRun?: boolean },
  ): Promise<EntryChange[]> {
    function entriesFor(snapshot: Snapshot): ChangedEntry[] {
      const { entries, removals } = editOf(snapshot.catalogue);
      return [...changedEntries(snapshot, entries), ...removals.map(removal)];
    }
    const entries = dryRun
      ? entriesFor(await this.#snapshot())
      : await this.#write(entriesFor, userId);
    return entries.flatMap(({ kind, name, action, keys }) =>
      action ? [{ kind, name, action, keys }] : [],
    );
  }

  /** Removes an entry, unless `check` throws. Like `change` above, that may be asked again. */
  async remove(
    kind: EntryKind,
    name: string,
    userId: string,
    check: (current: Catalogue) => void,
  ): Promise<void> {
    await this.#write(({ catalogue }) => {
      check(catalogue);
      return [removal({ kind, name })];
    }, userId);
  }

  async #write(
    entriesFor: (current: Snapshot) => ChangedEntry[],
    userId?: string,
  ): Promise<ChangedEntry[]> {
    for (;;) {
      const snapshot = await this.#snapshot();
      const entries = entriesFor(snapshot);
      const stored = await this.#database.call<boolean>('put_config_entries', [
        snapshot.revision,
        userId,
        entries.map((entry) => entry.kind),
        entries.map((entry) => entry.name),
        entries.map((entry) => entry.body),
        entries.map(({ action }) => action && AUDITED_AS[action]),
        entries.map(({ action, keys }) =>
          JSON.stringify(action === 'remove' ? {} : { changes: keys }),
        ),
        entries.map((entry) => entry.version),
      ]);
      if (stored) return entries;
    }
  }

  async #snapshot(): Promise<Snapshot> {
    const known = this.#latest;
    const rows = await this.#database.rows<EntryRow>(
      `SELECT kind, name, body, revision,
              (SELECT max(version) FROM profile_versions v WHERE e.kind = 'profiles' AND v.name = e.name) AS "lastVersion"
       FROM config_entries e
       WHERE (SELECT max(revision) FROM config_entries) <> $1 ORDER BY position`,
      [known.revision],
    );
    if (rows.length === 0) return known;
    const catalogue = emptyCatalogue();
    const lists: Record<string, unknown[] | undefined> = { ...catalogue };
    const removed = new Set<string>();
    const lastVersions = new Map<string, number>();
    for (const { kind, name, body, lastVersion } of rows) {
      if (body === REMOVED) removed.add(`${kind}/${name}`);
      else lists[kind]?.push(withDefaults(kind, JSON.parse(body)));
      if (lastVersion !== null) lastVersions.set(name, lastVersion);
    }
    const revision = rows.reduce((highest, row) => Math.max(highest, row.revision), 0);
    this.#latest = { revision, catalogue, removed, lastVersions };
    return this.#latest;
  }
}

function removal({ kind, name }: EntryName): ChangedEntry {
  return { kind, name, body: REMOVED, action: 'remove', keys: [] };
}

function changedEntries(
  { catalogue: current, lastVersions }: Snapshot,
  change: Partial<Catalogue>,
): ChangedEntry[] {
  const profiles = change.profiles?.map((profile) => {
    const before = current.profiles.find(({ name }) => name === profile.name);
    return numbered(profile, before, lastVersions.get(profile.name));
  });
  const given = { ...change, profiles };
  return ENTRY_KINDS.flatMap((kind) =>
    (given[kind] ?? []).flatMap((entry): ChangedEntry[] => {
      const before = current[kind].find(({ name }) => name === entry.name);
      const body = JSON.stringify(entry);
      if (body === JSON.stringify(before)) return [];
      const keys = configChanges(before, entry);
      const changed = keys.length > 0 ? 'change' : undefined;
      const action = before ? changed : 'create';
      const version = profiles?.find((profile) => profile === entry)?.version;
      return [{ kind, name: entry.name, body, action, keys, version }];
    }),
  );
}
