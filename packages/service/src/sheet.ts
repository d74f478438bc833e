import { stringify } from 'csv-stringify/sync';

// A spreadsheet would run these as formulas, also after blanks and in their full-width forms.
const FORMULA = /^[\s\p{C}]*[=+\-@＝＋－＠]|^[\t\r\n]/u;
// And it would turn these into numbers, dates or truth values: `007`, `1/2`, `1e5`, `true`.
const VALUE = /^[\s($€£]*[.\d][\d\s.,:/e%)+-]*$|^\s*(true|false)\s*$/i;
// Or into dates and errors: `SEPT2`, `1-Mar`, `#N/A`.
const MONTH =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?';
const DATE = new RegExp(`^(?=.*\\d)[\\d\\s./-]*(${MONTH})[\\d\\s.,/-]*$`, 'i');
const ERROR = /^#(N\/A|[A-Z/0]+[!?])$/i;

/** A `literal` is written as it is: a figure that a double would change, say. Never a user's text. */
export type Cell = string | number | Date | { literal: string } | null;

/** A CSV file, piece by piece, in which every string is still text when a spreadsheet opens it. */
export async function* writeSheet(
  columns: string[],
  batches: AsyncIterable<Cell[][]>,
): AsyncGenerator<string> {
  let isFirst = true;
  for await (const rows of batches) {
    yield stringify(isFirst ? [columns, ...rows] : rows, {
      // Without it, Excel guesses an older encoding.
      bom: isFirst,
      record_delimiter: 'windows',
      quoted_match: /[\s;]/,
      cast: {
        string: asText,
        date: (date) => date.toISOString(),
        object: ({ literal }) => String(literal),
      },
    });
    isFirst = false;
  }
}

function asText(text: string): string {
  return [FORMULA, VALUE, DATE, ERROR].some((pattern) => pattern.test(text)) ? `'${text}` : text;
}
