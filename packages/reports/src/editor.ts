import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  clip,
  reportDefinitionSchema,
  type Report,
  type ReportDefinition,
  type ReportUpdate,
  type ReportVersion,
} from '@capstan/contracts';
import type { ReportData, Store, StoredReport } from '@capstan/store';
import type { Principal } from '@capstan/tools';
import { checkReport, type Engine } from './check-report.ts';
import { ReportLibrary } from './library.ts';
import { isRefused, listed, refuse, type Refusal } from './refusal.ts';
import { dataRead, firstOfEachName, NO_DATA, savedReach, type Reach } from './report-reach.ts';

export interface Editing extends Principal {
  /** The same for each repeat of the request, which then saves nothing more. */
  key: string;
  signal: AbortSignal;
}

type Content = Pick<StoredReport, 'definition' | 'data'>;

interface Draft extends Content {
  /** The version that it follows. Without one, it is a new report. */
  base?: StoredReport;
  /** Whether the thread's tables replace those of the same name that it has. */
  refreshData?: boolean;
  restoredFrom?: number;
}

const PARTS = reportDefinitionSchema.keyof().options;

const BORROWED =
  "This is a copy of someone else's report. The tables that came with it serve only its original queries and inputs, so changed ones must read your own tables.";

/** Saves versions, each of them checked first. */
export class ReportEditor {
  readonly #store: Store;
  readonly #engine: Engine;
  readonly #library: ReportLibrary;

  constructor(store: Store, engine: Engine) {
    this.#store = store;
    this.#engine = engine;
    this.#library = new ReportLibrary(store);
  }

  create(who: Editing, definition: ReportDefinition): Promise<Report | Refusal> {
    return this.#save(who, async () => ({ definition, data: NO_DATA }));
  }

  update(who: Editing, id: string, update: ReportUpdate): Promise<Report | Refusal> {
    return this.#save(who, async () => {
      const base = await this.#library.openToEdit(who, id);
      if (isRefused(base)) return base;
      const { baseVersion = base.version, refreshData } = update;
      if (baseVersion !== base.version) {
        const detail = `The report is at version ${base.version}, not ${baseVersion}. Read it again, and make your change to that.`;
        return refuse('conflict', detail);
      }
      const changes = PARTS.map((part) => [part, update[part] ?? base.definition[part]]);
      return { base, definition: Object.fromEntries(changes), data: base.data, refreshData };
    });
  }

  /** Saves an earlier version, with the tables that it had, as the latest. */
  restore(who: Editing, id: string, version: number): Promise<Report | Refusal> {
    return this.#save(who, async () => {
      const base = await this.#library.openToEdit(who, id);
      if (isRefused(base)) return base;
      const earlier = await this.#library.open(who, id, version);
      if (isRefused(earlier)) return earlier;
      return { base, definition: earlier.definition, data: earlier.data, restoredFrom: version };
    });
  }

  /** A private copy of the latest version. */
  clone(who: Editing, id: string, title?: string): Promise<Report | Refusal> {
    return this.#save({ ...who, threadId: undefined }, async () => {
      const original = await this.#library.open(who, id);
      if (isRefused(original)) return original;
      const { definition, data, isOwn } = original;
      return {
        definition: { ...definition, title: title ?? clip(`Copy of ${definition.title}`, 200) },
        data: { ...data, borrowed: data.borrowed || (!isOwn && data.tables.length > 0) },
      };
    });
  }

  // If another save gets in first, the draft is made again from that one, so neither is lost.
  async #save(who: Editing, draftOf: () => Promise<Draft | Refusal>): Promise<Report | Refusal> {
    const { reports } = this.#store;
    const { user, key, signal } = who;
    while (!signal.aborted) {
      const saved = await reports.savedBy(user.id, key);
      if (saved) return this.#library.get(who, saved.id, saved.version);

      const draft = await draftOf();
      if (isRefused(draft)) return draft;
      const data = await this.#check(who, draft);
      if (isRefused(data)) return data;
      const { base, definition, restoredFrom } = draft;
      const changed = base ? changesBetween(base, { definition, data }) : [];
      if (base && changed.length === 0) return this.#library.get(who, base.id, base.version);

      const id = base?.id ?? randomUUID();
      const version = (base?.version ?? 0) + 1;
      const added = { id, version, definition, data, changed, restoredFrom };
      const outcome = await reports.save({ ...added, ownerId: user.id, key });
      if (outcome === 'saved') return this.#library.get(who, id, version);
    }
    return refuse('unavailable', 'Not saved: it was stopped, or took too long to check.');
  }

  async #check(who: Editing, draft: Draft): Promise<ReportData | Refusal> {
    const { user, permissions, threadId, signal } = who;
    const isForfeit = draft.data.borrowed && !asksTheSame(draft);
    const data = isForfeit ? { ...draft.data, tables: [], borrowed: false } : draft.data;
    const open = await this.#engine.reach({ user, permissions });
    const here = threadId === undefined || data.borrowed ? open : await this.#engine.reach(who);
    const uploaded = here.tables.filter(({ dataset }) => dataset === undefined);
    const tables = firstOfEachName([
      ...(draft.refreshData ? uploaded : []),
      ...savedReach(data, open).tables,
      ...here.tables,
    ]);
    const reach = { ...open, tables };

    const checked = await checkReport(draft.definition, { engine: this.#engine, reach, signal });
    if (isRefused(checked)) {
      return isForfeit ? { ...checked, detail: `${checked.detail}\n${BORROWED}` } : checked;
    }
    const read = tables.filter(({ name }) => checked.used.has(name));
    const stale = draft.refreshData ? refreshRefusal(read, uploaded) : undefined;
    return stale ?? { ...dataRead(read, open), borrowed: data.borrowed };
  }
}

/** Next month's file often has another name, and the old figures must not pass for its own. */
function refreshRefusal(read: Reach['tables'], uploaded: Reach['tables']): Refusal | undefined {
  const kept = read.filter(({ dataset }) => dataset === undefined);
  if (kept.length === 0 || kept.some((table) => uploaded.includes(table))) return undefined;
  const [wanted, found] = [kept, uploaded].map((tables) => listed(tables.map(({ name }) => name)));
  return refuse(
    'invalid',
    `Not saved, since there is nothing to refresh it from. It reads ${wanted}, and the thread's tables are: ${found}. Change its queries to read those, or upload a file of the same name.`,
  );
}

/** Otherwise a viewer could copy a report, and then read all of its tables. */
function asksTheSame({ base, definition, restoredFrom, refreshData }: Draft): boolean {
  if (refreshData) return false;
  if (!base || restoredFrom !== undefined) return true;
  const { queries, inputs } = base.definition;
  return isDeepStrictEqual([queries, inputs], [definition.queries, definition.inputs]);
}

function changesBetween(before: Content, after: Content): ReportVersion['changed'] {
  const parts = PARTS.filter(
    (part) => !isDeepStrictEqual(before.definition[part], after.definition[part]),
  );
  return isDeepStrictEqual(contentsOf(before.data), contentsOf(after.data))
    ? parts
    : [...parts, 'data'];
}

function contentsOf({ tables, shared }: ReportData): Set<string> {
  return new Set([
    ...shared.map(({ name, table }) => `${name}/${table}`),
    ...tables.map(({ name, hash }) => `${name}/${hash}`),
  ]);
}
