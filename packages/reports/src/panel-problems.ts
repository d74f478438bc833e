import {
  isNumeric,
  MAX_PANEL_ROWS,
  type DataPanel,
  type QueryResult,
  type SqlValue,
} from '@capstan/contracts';
import { listed } from './refusal.ts';

const MAX_ROWS = { count: 1, pie: 24, bar: 200, line: MAX_PANEL_ROWS };

/** Why a panel would show nothing of its query's result, or show it wrongly. */
export function panelProblems(panel: DataPanel, result: QueryResult): string[] {
  const query = `query "${panel.query}"`;
  const { category, measures } = columnsOf(panel);
  const wrongColumns = [
    category === undefined ? undefined : nameProblem(category, result, query),
    ...measures.map((name) => nameProblem(name, result, query) ?? typeProblem(name, result)),
  ].filter((problem) => problem !== undefined);
  if (wrongColumns.length > 0) return wrongColumns;

  const { rows, truncated } = result;
  if (rows.length === 0) {
    return [`${query} returns no rows. Check its filters, and the defaults of its inputs.`];
  }
  if (panel.type === 'table') {
    const isBlank = rows.flat().every((value) => String(value ?? '').trim() === '');
    return isBlank ? [`${query} returns only NULL or blank text.`] : [];
  }
  if (truncated || rows.length > MAX_ROWS[panel.type]) {
    const count = `${truncated ? 'more than ' : ''}${rows.length}`;
    return [
      `${query} returns ${count} rows, and a ${panel.type} shows at most ${MAX_ROWS[panel.type]}. Aggregate further, or add a LIMIT.`,
    ];
  }
  return [
    category === undefined ? undefined : repeatProblem(category, result),
    ...measures.map((name) => figuresProblem(name, result, panel)),
  ].filter((problem) => problem !== undefined);
}

function columnsOf(panel: DataPanel): { category?: string; measures: string[] } {
  if (panel.type === 'table') return { measures: [] };
  if (panel.type === 'count') return { measures: [panel.value] };
  if (panel.type === 'pie') return { category: panel.label, measures: [panel.value] };
  return { category: panel.x, measures: panel.y };
}

function nameProblem(name: string, { columns }: QueryResult, query: string): string | undefined {
  const names = columns.map((column) => column.name);
  if (names.includes(name)) return undefined;
  return `${query} has no column "${name}". Its columns are: ${listed(names)}.`;
}

function typeProblem(name: string, { columns }: QueryResult): string | undefined {
  const column = columns.find((candidate) => candidate.name === name);
  if (!column || isNumeric(column)) return undefined;
  const numeric = columns.filter(isNumeric).map((candidate) => candidate.name);
  return `column "${name}" is ${column.type}, not a number. Cast it in the query, or use a numeric column: ${listed(numeric)}.`;
}

function repeatProblem(name: string, result: QueryResult): string | undefined {
  const values = valuesOf(name, result);
  const repeated = values.find((value, index) => values.indexOf(value) !== index);
  if (repeated === undefined) return undefined;
  return `column "${name}" has ${JSON.stringify(repeated)} in more than one row. GROUP BY it, with a column for each series.`;
}

function figuresProblem(name: string, result: QueryResult, panel: DataPanel): string | undefined {
  const figures = valuesOf(name, result)
    .filter((value) => value !== null)
    .map(Number)
    .filter(Number.isFinite);
  if (figures.length === 0) {
    return `column "${name}" has no figure in any row, only NULL, NaN or infinity. Check the query's filters and divisions.`;
  }
  if (panel.type !== 'pie') return undefined;
  if (figures.some((figure) => figure < 0)) {
    return `column "${name}" has negative values, which a pie cannot show. Use a bar.`;
  }
  return figures.some(Boolean) ? undefined : `column "${name}" is 0 in every row.`;
}

function valuesOf(name: string, { columns, rows }: QueryResult): SqlValue[] {
  const index = columns.findIndex((column) => column.name === name);
  return rows.map((row) => row[index] ?? null);
}
