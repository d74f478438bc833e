import { isNumeric, type Column, type QueryResult, type SqlValue } from '@capstan/contracts';
import { writeSheet, type Cell } from '@capstan/service';

const BATCH_ROWS = 1000;
const FIGURE = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;
const MOMENT = /^\d[\d :.+TZ-]*$/;

/** A result as CSV. Its columns' types decide what a spreadsheet may take for a number or a date. */
export function resultSheet({ columns, rows }: QueryResult): AsyncGenerator<string> {
  const forms = columns.map(formOf);
  async function* batches(): AsyncGenerator<Cell[][]> {
    for (let start = 0; start === 0 || start < rows.length; start += BATCH_ROWS) {
      yield rows
        .slice(start, start + BATCH_ROWS)
        .map((row) => row.map((value, index) => cellOf(value, forms[index])));
    }
  }
  return writeSheet(
    columns.map(({ name }) => name),
    batches(),
  );
}

/** How the column writes values that come as text, but are not. */
function formOf(column: Column): RegExp | undefined {
  if (isNumeric(column)) return FIGURE;
  return /^(DATE|TIME)/.test(column.type) ? MOMENT : undefined;
}

function cellOf(value: SqlValue, form: RegExp | undefined): Cell {
  if (typeof value === 'boolean') return { literal: value ? 'TRUE' : 'FALSE' };
  return typeof value === 'string' && form?.test(value) ? { literal: value } : value;
}
