import {
  clip,
  type Panel,
  type ReportDefinition,
  type ReportInput,
  type ReportQuery,
} from '@capstan/contracts';
import { mentions, valueProblem } from './inputs.ts';
import { listed } from './refusal.ts';

// There, `$name` is only text, and the input would change nothing.
const SQL_QUOTES_AND_COMMENTS =
  /\be'(?:\\.|[^'\\])*'|'[^']*'|"[^"]*"|\$\$[^]*?\$\$|--.*|\/\*[^]*?\*\//gi;
const MARKDOWN_CODE = /```[^]*?```|`[^`]*`/g;
const MARKDOWN_IMAGE = /!\[[^[\]]*\]\(\s*<?([^\s)>]*)/g;

/** Each panel, with words by which its author can find it. */
export function placedPanels({ rows }: ReportDefinition): { place: string; panel: Panel }[] {
  return rows.flatMap(({ panels }, row) =>
    panels.map((panel, index) => ({
      place: `rows[${row}].panels[${index}] (${panel.type})`,
      panel,
    })),
  );
}

/** What can be found wrong without running a query. */
export function definitionProblems(definition: ReportDefinition): string[] {
  const { inputs, queries, rows } = definition;
  return [
    ...repeatedNames('inputs', inputs),
    ...repeatedNames('queries', queries),
    ...inputs.flatMap((input) => inputProblems(input, queries)),
    ...(rows.length === 0 ? ['rows: a report needs at least one row with a panel.'] : []),
    ...rows.flatMap(({ panels }, row) =>
      panels.length === 0 ? `rows[${row}] has no panels. Add one, or remove the row.` : [],
    ),
    ...placedPanels(definition).flatMap(({ place, panel }) => {
      const problem = referenceProblem(panel, queries);
      return problem ? `${place}: ${problem}` : [];
    }),
  ];
}

// SQL does not tell `$Year` from `$year`.
function repeatedNames(list: string, items: { name: string }[]): string[] {
  const names = items.map(({ name }) => name.toLowerCase());
  const repeated = new Set(names.filter((name, index) => names.indexOf(name) !== index));
  return [...repeated].map((name) => `${list}: more than one is named "${name}". Rename one.`);
}

function inputProblems(input: ReportInput, queries: ReportQuery[]): string[] {
  const { name, options = [] } = input;
  const ofDefault = valueProblem(input, input.default);
  const ofOption = options.map((option) => valueProblem(input, option)).find(Boolean);
  const isUsed = queries.some(({ sql }) =>
    mentions(sql.replaceAll(SQL_QUOTES_AND_COMMENTS, ' '), input),
  );
  return [
    ofDefault && `its default ${ofDefault}`,
    ofOption && `each option ${ofOption}`,
    !isUsed && `no query uses it. Write $${name} in a query, without quotes, or remove it.`,
  ].flatMap((problem) => (problem ? `Input "${name}": ${problem}` : []));
}

function referenceProblem(panel: Panel, queries: ReportQuery[]): string | undefined {
  if (panel.type === 'markdown') return textProblem(panel.text);
  const names = queries.map(({ name }) => name);
  if (names.includes(panel.query)) return undefined;
  return `there is no query named "${panel.query}". The queries are: ${listed(names)}.`;
}

function textProblem(text: string): string | undefined {
  if (!text.trim()) return 'its text is empty.';
  // In an answer, `![](chart.png)` shows the workspace's file, so models write it here too.
  const unseen = [...text.replaceAll(MARKDOWN_CODE, '').matchAll(MARKDOWN_IMAGE)]
    .map(([, address = '']) => address)
    .find((address) => !/^https?:\/\//i.test(address));
  if (unseen === undefined) return undefined;
  return `its image "${clip(unseen, 80)}" would not show, since a report keeps no files. Draw a chart with a bar, line or pie panel, or give an https address.`;
}
