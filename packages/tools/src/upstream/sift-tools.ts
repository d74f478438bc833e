import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { compileSchema } from '@capstan/checked-json';
import type { ListedTool, ToolListing } from '@capstan/contracts';
import { isGranted } from '../rules/grants.ts';
import { offeredName } from '../rules/names.ts';
import { excerpt } from '../text.ts';
import type { Route } from './route.ts';
import { entrySchema, readTool } from './read-tool.ts';
import { redact } from './redact.ts';

/** Which of a server's tools are wanted. */
export interface Sieve {
  grants: string[];
  admits: (tool: ListedTool) => boolean;
}

/** Those of a server's tools that may run, by name, and what is wrong with other granted ones. */
export async function siftTools(
  listed: unknown[],
  route: Route,
  { grants, admits }: Sieve,
  signal: AbortSignal,
): Promise<ToolListing> {
  const server = route.server.name;
  const tools: ListedTool[] = [];
  const problems: string[] = [];
  const report = (tool: string, problem: string): void => {
    const [name, cause] = [tool, problem].map((text) =>
      excerpt(redact(text, route.credential.secrets), 200),
    );
    problems.push(`The tool "${name}" of the MCP server "${server}" ${cause}.`);
  };

  const entries = listed.flatMap((entry) => entrySchema.safeParse(entry).data ?? []);
  if (entries.length < listed.length) {
    problems.push(`The MCP server "${server}" lists a tool without a usable name.`);
  }

  const byName = Map.groupBy(entries, ({ name }) => offeredName(server, name));
  for (const name of [...byName.keys()].toSorted()) {
    const [entry, ...repeats] = byName.get(name) ?? [];
    if (!entry || !isGranted({ name, upstream: { server, name: entry.name } }, grants)) continue;

    const tool = readTool(entry, repeats, route);
    if ('fault' in tool) {
      report(entry.name, `was set aside: ${tool.fault}`);
      continue;
    }
    if (!admits(tool)) continue;

    // Compiling the schemas of a large server must not hold up running calls.
    await yieldToOthers();
    signal.throwIfAborted();
    const compiled = compileSchema(tool.inputSchema);
    if ('fault' in compiled) {
      report(entry.name, `was set aside: its input schema is unusable (${compiled.fault})`);
      continue;
    }
    if (repeats.length > 0) report(entry.name, 'is listed twice: the repeat was set aside');
    tools.push(tool);
  }
  return { tools, problems };
}
