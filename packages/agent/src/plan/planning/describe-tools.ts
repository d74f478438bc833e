import { clip, inertLine, isObject, type ToolDefinition } from '@capstan/contracts';

const DESCRIPTION_CHARACTERS = 160;
const ARGUMENTS_CHARACTERS = 120;

/** `ext__SERVER__TOOL` or `GROUP__ACTION`. */
const PREFIX = /^(?:ext__(?<server>.+?)|(?<group>.+?))__/;

type Groups = [heading: string, tools: ToolDefinition[]][];

/** The tools by server or group, in as much detail as fits. What is left out is counted. */
export function describeTools(tools: ToolDefinition[], maxCharacters: number): string {
  const groups = [...Map.groupBy(tools, headingOf)];
  let text = listOf(groups, inDetail, tools.length);
  for (let each = tools.length; text.length > maxCharacters; each = Math.floor(each * 0.75)) {
    text = listOf(groups, ({ name }) => name, each);
    if (each === 0) break;
  }
  return clip(text, maxCharacters);
}

function headingOf({ name }: ToolDefinition): string {
  const { server, group = 'other' } = PREFIX.exec(name)?.groups ?? {};
  return server ? `MCP server "${server}"` : `Built-in group "${group}"`;
}

function listOf(groups: Groups, describe: (tool: ToolDefinition) => string, each: number): string {
  return groups
    .flatMap(([heading, tools]) => [
      `${heading}:`,
      ...tools.slice(0, each).map((tool) => `- ${describe(tool)}`),
      ...(tools.length > each ? [`- and ${tools.length - each} more`] : []),
    ])
    .join('\n');
}

/** A list is marked, since one call with a list needs no step for each item. */
function inDetail({ name, description, inputSchema: { properties } }: ToolDefinition): string {
  const names = Object.entries(isObject(properties) ? properties : {}).map(([key, schema]) =>
    isObject(schema) && [schema.type].flat().includes('array') ? `${key}[]` : key,
  );
  const signature = `${name}(${inertLine(names.join(', '), ARGUMENTS_CHARACTERS)})`;
  return description
    ? `${signature}: ${inertLine(description, DESCRIPTION_CHARACTERS)}`
    : signature;
}
