import {
  MAX_PANEL_ROWS,
  type QueryResult,
  type ReportDefinition,
  type ReportQuery,
} from '@capstan/contracts';
import type { Queries } from '@capstan/data';
import { definitionProblems, placedPanels } from './definition-problems.ts';
import { parametersOf, type InputValues } from './inputs.ts';
import { panelProblems } from './panel-problems.ts';
import { listed, refuse, type Refusal } from './refusal.ts';
import type { Reach } from './report-reach.ts';

export type Engine = Pick<Queries, 'reach' | 'run'>;

interface Running {
  engine: Engine;
  reach: Reach;
  signal: AbortSignal;
  given?: InputValues;
  maxRows?: number;
}

export async function runQuery(
  query: ReportQuery,
  { inputs }: ReportDefinition,
  { engine, reach, signal, given, maxRows = MAX_PANEL_ROWS }: Running,
): ReturnType<Engine['run']> {
  const { sql, source } = query;
  if (source && !reach.sources.includes(source)) {
    return {
      problem: `The report's owner has no source named "${source}". Their sources are: ${listed(reach.sources)}. Without "source", a query reads tables.`,
    };
  }
  const over = source ? { source } : { tables: reach.tables };
  return engine.run({ sql, parameters: parametersOf(query, inputs, given), over, maxRows, signal });
}

/**
 * Runs every query with the inputs' defaults, and tries every panel on its result. It names all the
 * problems at once, or else the tables that were read.
 */
export async function checkReport(
  definition: ReportDefinition,
  running: Running,
): Promise<{ used: Set<string> } | Refusal> {
  const problems = definitionProblems(definition);
  const results = new Map<string, QueryResult>();
  const used = new Set<string>();
  // One at a time, so that a large report leaves room for other people's queries.
  for (const query of definition.queries) {
    const result = await runQuery(query, definition, running);
    if (!('problem' in result)) {
      results.set(query.name, result);
      for (const name of result.used) used.add(name);
    } else if (result.unavailable) {
      return refuse('unavailable', `Not saved, since it could not be checked. ${result.problem}`);
    } else {
      problems.push(`Query "${query.name}" failed: ${result.problem}`);
    }
  }
  for (const { place, panel } of placedPanels(definition)) {
    if (panel.type === 'markdown') continue;
    const result = results.get(panel.query);
    if (result) problems.push(...panelProblems(panel, result).map((text) => `${place}: ${text}`));
  }
  if (problems.length === 0) return { used };
  return refuse('invalid', ['The report was not saved.', ...problems].join('\n- '));
}
