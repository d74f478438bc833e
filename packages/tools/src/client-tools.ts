import {
  SHOW_SURFACE,
  type Parking,
  type Resumption,
  type ToolDefinition,
  type ToolListing,
  type ToolResult,
} from '@capstan/contracts';

/** Adds the tools that the caller runs itself. Only one that shows surfaces takes the place of a listed one. */
export function withClientTools(listing: ToolListing, offered: ToolDefinition[] = []): ToolListing {
  const draws = offered.some(({ name }) => name === SHOW_SURFACE);
  const own = listing.tools.filter(({ name }) => !(draws && name === SHOW_SURFACE));
  const taken = new Set(own.map(({ name }) => name));
  const added = offered
    .filter(({ name }) => !taken.has(name))
    .map((tool) => ({ ...tool, hints: {}, client: true as const }));
  const problems = offered
    .filter(({ name }) => taken.has(name))
    .map(({ name }) => `The caller's tool ${name} was set aside: the agent has one of that name.`);
  return {
    ...listing,
    tools: [...own, ...added],
    problems: [...listing.problems, ...problems],
  };
}

/** The call parks, and the answer is its result. */
export function callClientTool(resume?: Resumption): ToolResult | Parking {
  if (!resume) return { status: 'parked', asking: { kind: 'client_tool', request: {} } };
  const { text = '', failed } = resume.answer;
  return { status: failed ? 'failed' : 'done', text };
}
