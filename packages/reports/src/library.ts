import {
  spacesOf,
  type Page,
  type PageQuery,
  type Report,
  type ReportListQuery,
  type ReportSummary,
  type ReportVersion,
  type Space,
} from '@capstan/contracts';
import type { Store, StoredReport } from '@capstan/store';
import type { Principal } from '@capstan/tools';
import { isRefused, listed, refuse, type Refusal } from './refusal.ts';

export type OpenReport = StoredReport & Pick<Report, 'may'> & { isOwn: boolean };

// Someone else's private report gets the same answer as one that does not exist.
const NO_REPORT = refuse('not_found', 'There is no such report.');
const OWNER_ONLY = refuse('forbidden', 'Only its owner can do that. Make a copy, and change that.');
// They may show what the owner took out before sharing.
const NO_HISTORY = refuse('forbidden', "Only a report's owner can see its earlier versions.");

/** Who may see and do what with a report, and all that needs no query to run. */
export class ReportLibrary {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async spaces({ user, permissions }: Principal): Promise<Space[]> {
    const { spaces } = await this.#store.catalogue.read();
    return spacesOf(spaces, { teams: user.teams, permissions });
  }

  async list(who: Principal, query: ReportListQuery): Promise<Page<ReportSummary>> {
    const spaces = (await this.spaces(who)).map(({ name }) => name);
    return this.#store.reports.list({ userId: who.user.id, spaces }, query);
  }

  async open(who: Principal, id: string, version?: number): Promise<OpenReport | Refusal> {
    const [latest, spaces] = await Promise.all([this.#store.reports.find(id), this.spaces(who)]);
    const space = spaces.find(({ name }) => name === latest?.space);
    const isOwn = latest?.owner.id === who.user.id;
    if (!latest || !(isOwn || space)) return NO_REPORT;
    const may = {
      // To change a filed report is to publish.
      edit: isOwn && (latest.space === null || space?.mayFile === true),
      remove: isOwn || who.permissions.includes('config.manage'),
    };
    if (version === undefined || version === latest.version) return { ...latest, may, isOwn };

    const latestIs = `Its latest is ${latest.version}.`;
    if (!isOwn) return refuse('conflict', `Only a report's latest version is shared. ${latestIs}`);
    const earlier = await this.#store.reports.find(id, version);
    return earlier
      ? { ...earlier, may, isOwn }
      : refuse('not_found', `The report has no version ${version}. ${latestIs}`);
  }

  async openToEdit(who: Principal, id: string): Promise<OpenReport | Refusal> {
    const report = await this.open(who, id);
    if (isRefused(report) || report.may.edit) return report;
    if (!report.isOwn) return OWNER_ONLY;
    return refuse(
      'forbidden',
      `You may no longer file in "${report.space}". Make it private first.`,
    );
  }

  async get(who: Principal, id: string, version?: number): Promise<Report | Refusal> {
    const opened = await this.open(who, id, version);
    if (isRefused(opened)) return opened;
    const { data, isOwn, ...report } = opened;
    const tables = (isOwn && !data.borrowed ? data.tables : []).map(({ name, rows, columns }) => ({
      name,
      rows,
      columns: columns.map((column) => ({ name: column.name, type: column.type })),
    }));
    return { ...report, tables };
  }

  async versions(
    who: Principal,
    id: string,
    page: PageQuery,
  ): Promise<Page<ReportVersion> | Refusal> {
    const report = await this.open(who, id);
    if (isRefused(report)) return report;
    return report.isOwn ? this.#store.reports.versions(id, page) : NO_HISTORY;
  }

  async filingRefusal(who: Principal, name: string): Promise<Refusal | undefined> {
    const spaces = await this.spaces(who);
    const space = spaces.find((candidate) => candidate.name === name);
    if (space?.mayFile) return undefined;
    const open = spaces.filter(({ mayFile }) => mayFile).map((candidate) => candidate.name);
    const instead = `You may file in: ${listed(open)}.`;
    return space
      ? refuse('forbidden', `You may not file reports in "${name}". ${instead}`)
      : refuse('invalid', `There is no space named "${name}". ${instead}`);
  }

  /** With null, the report becomes private. */
  async file(who: Principal, id: string, space: string | null): Promise<Refusal | undefined> {
    const report = await this.open(who, id);
    if (isRefused(report)) return report;
    if (!(space === null ? report.may.remove : report.isOwn)) return OWNER_ONLY;
    const refusal = space === null ? undefined : await this.filingRefusal(who, space);
    if (refusal) return refusal;
    const isFiled = await this.#store.reports.file(id, space, who.user.id);
    return isFiled ? undefined : refuse('conflict', `The space "${space}" has been removed.`);
  }

  async delete(who: Principal, id: string): Promise<Refusal | undefined> {
    const report = await this.open(who, id);
    if (isRefused(report)) return report;
    if (!report.may.remove) return refuse('forbidden', 'Only its owner can delete a report.');
    await this.#store.reports.delete(id, who.user.id);
    return undefined;
  }
}
