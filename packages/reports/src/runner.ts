import type { QueryResult, ReportTask } from '@capstan/contracts';
import type { Store } from '@capstan/store';
import type { Principal } from '@capstan/tools';
import { runQuery, type Engine } from './check-report.ts';
import { givenProblems } from './inputs.ts';
import { ReportLibrary } from './library.ts';
import { isRefused, listed, refuse, type Refusal } from './refusal.ts';
import { savedReach, type Reach } from './report-reach.ts';

type Run = Omit<Extract<ReportTask, { task: 'run' }>, 'task'>;

/** Runs a report's own queries for a viewer, with the rights that its owner has now. */
export class ReportRunner {
  readonly #store: Store;
  readonly #engine: Engine;
  readonly #library: ReportLibrary;

  constructor(store: Store, engine: Engine) {
    this.#store = store;
    this.#engine = engine;
    this.#library = new ReportLibrary(store);
  }

  async run(
    who: Principal & { signal: AbortSignal },
    { id, query: name, run: { version, inputs: given = {} }, maxRows }: Run,
  ): Promise<QueryResult | Refusal> {
    const report = await this.#library.open(who, id, version);
    if (isRefused(report)) return report;
    const { definition, data, owner, isOwn } = report;
    const query = definition.queries.find((candidate) => candidate.name === name);
    if (!query) {
      const names = listed(definition.queries.map((candidate) => candidate.name));
      return refuse('not_found', `The report has no such query. Its queries are: ${names}.`);
    }
    const problems = givenProblems(definition.inputs, given);
    if (problems.length > 0) return refuse('invalid', problems.join(' '));

    const reach = savedReach(data, await this.#openTo(owner.id));
    const running = { engine: this.#engine, reach, signal: who.signal, given, maxRows };
    const result = await runQuery(query, definition, running);
    if (!('problem' in result)) {
      return { columns: result.columns, rows: result.rows, truncated: result.truncated };
    }
    if (result.unavailable) return refuse('unavailable', result.problem);
    // An engine's error can quote values and columns that the report does not show.
    const reason = isOwn && !data.borrowed ? result.problem : "The report's author can see why.";
    return refuse('conflict', `The query "${name}" failed. ${reason}`);
  }

  async #openTo(userId: string): Promise<Reach> {
    const user = await this.#store.users.find(userId);
    const permissions = user ? await this.#store.rights.of(user) : [];
    return user && permissions.includes('chat')
      ? this.#engine.reach({ user, permissions })
      : { tables: [], sources: [] };
  }
}
