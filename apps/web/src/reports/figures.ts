import type { DataPanel, QueryResult } from '@capstan/client';

export type Value = QueryResult['rows'][number][number];

// What fits under a chart on a phone.
const AXIS_CHARACTERS = 40;

const FIGURE = new Intl.NumberFormat(undefined, {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 3,
  roundingPriority: 'morePrecision',
});

export function valuesOf({ columns, rows }: QueryResult, name: string): Value[] {
  const index = columns.findIndex((column) => column.name === name);
  return rows.map((row) => row[index] ?? null);
}

/** Rounded for reading. A figure that came as text keeps all of its whole digits. */
export function describeFigure(value: Value | undefined): string {
  return figureOf(value) === null ? 'No value' : FIGURE.format(value as number | `${number}`);
}

/** A sum of doubles ends in digits that mean nothing, as in 0.30000000000000004. */
export function withoutNoise(value: Value): Value {
  const isFraction = typeof value === 'number' && !Number.isInteger(value);
  return isFraction ? Number(value.toPrecision(15)) : value;
}

/** What a chart can draw of a value. */
export function figureOf(value: Value | undefined): number | null {
  const figure = Number(value ?? Number.NaN);
  return Number.isFinite(figure) ? figure : null;
}

export function describeLabel(value: Value | undefined): string {
  return String(value ?? '').replace(/^(\d{4}-\d\d-\d\d)[ T]00:00:00$/, '$1') || '(blank)';
}

/** A crowded axis leaves labels out. A reader can fill in dates and numbers, but not names. */
export function needsSidewaysBars(result: QueryResult, x: string): boolean {
  const labels = valuesOf(result, x).map(describeLabel);
  const longest = Math.max(...labels.map((label) => label.length));
  const areNames = labels.some((label) => !/^[\d\s.:+TQW-]+$/.test(label));
  return areNames && (longest + 1) * labels.length > AXIS_CHARACTERS;
}

/** A report is checked with its defaults. Other inputs, or a source that has changed, may not fit. */
export function obstacleTo(panel: DataPanel, result: QueryResult): string | undefined {
  const { rows, columns } = result;
  if (rows.length === 0) return 'No rows match.';
  if (panel.type === 'table') return undefined;

  const measures = 'y' in panel ? panel.y : [panel.value];
  const names = [
    ...measures,
    ...('x' in panel ? [panel.x] : []),
    ...('label' in panel ? [panel.label] : []),
  ];
  const missing = names.find((name) => !columns.some((column) => column.name === name));
  if (missing !== undefined) return `Its query no longer has the column “${missing}”.`;
  if (panel.type === 'count') {
    return rows.length > 1 ? 'Its query returns several rows, where one is needed.' : undefined;
  }
  const figures = measures.flatMap((name) => valuesOf(result, name).map(figureOf));
  if (figures.every((figure) => figure === null)) return 'These rows have no figures.';
  if (panel.type !== 'pie') return undefined;
  if (figures.some((figure) => (figure ?? 0) < 0)) return 'A pie cannot show negative values.';
  return figures.some(Boolean) ? undefined : 'Every value is 0.';
}
