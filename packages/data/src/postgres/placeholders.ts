import type { ParameterType, SqlValue } from '@capstan/contracts';
import type { Parameters, QueryProblem } from '../engine.ts';

const TYPES: Record<ParameterType, string> = {
  text: 'text',
  integer: 'integer',
  number: 'numeric',
  boolean: 'boolean',
  date: 'date',
};

// What matters of PostgreSQL's lexer: a `$` within any of the others is no parameter.
const TOKEN = new RegExp(
  [
    /--[^\n\r]*/,
    /\/\*/,
    /[Ee]'(?:[^'\\]|\\[^]|'')*'/,
    /'[^']*'/,
    /"[^"]*"/,
    /(?<quote>\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$)[^]*?\k<quote>/,
    /\$(?<parameter>\w+)/,
    /[A-Za-z_\u0080-\uffff][\w$\u0080-\uffff]*/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

export interface Statement {
  text: string;
  values: SqlValue[];
  /** Of the parameters, in the order of their values. */
  names: string[];
}

/** PostgreSQL knows parameters only by number. No value ever becomes part of the text. */
export function withPlaceholders(sql: string, given: Parameters): Statement | QueryProblem {
  const known = new Map(Object.entries(given).map(([name, rest]) => [name.toLowerCase(), rest]));
  const statement: Statement = { text: '', values: [], names: [] };
  let copied = 0;
  for (const { index, written } of parametersIn(sql)) {
    const name = written.toLowerCase();
    const parameter = known.get(name);
    if (!parameter) return { problem: `The SQL uses $${written}, but there is no such parameter.` };
    const { type, value } = parameter;
    if (!statement.names.includes(name)) {
      statement.names.push(name);
      statement.values.push(value);
    }
    // As with a literal, a small integer is an `integer`: only that can be added to a date.
    const isLarge = type === 'integer' && Math.abs(Number(value)) >= 2 ** 31;
    const number = statement.names.indexOf(name) + 1;
    statement.text += `${sql.slice(copied, index)}($${number}::${isLarge ? 'bigint' : TYPES[type]})`;
    copied = index + 1 + written.length;
  }
  return { ...statement, text: statement.text + sql.slice(copied) };
}

function* parametersIn(sql: string): Generator<{ index: number; written: string }> {
  const token = new RegExp(TOKEN);
  for (let match = token.exec(sql); match; match = token.exec(sql)) {
    const written = match.groups?.parameter;
    if (written) yield { index: match.index, written };
    if (match[0] === '/*') token.lastIndex = endOfComment(sql, token.lastIndex);
  }
}

// Comments nest, which no regular expression can follow.
function endOfComment(sql: string, start: number): number {
  const border = /\/\*|\*\//g;
  border.lastIndex = start;
  for (let depth = 1; depth > 0;) {
    const match = border.exec(sql);
    if (!match) return sql.length;
    depth += match[0] === '/*' ? 1 : -1;
  }
  return border.lastIndex;
}
