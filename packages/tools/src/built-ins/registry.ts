import type { ListedTool, Parking, ToolOutcome } from '@capstan/contracts';
import { failed } from '../outcome.ts';
import { obstacleTo, type ToolAccess } from '../rules/access.ts';
import { askPerson } from './ask-person.ts';
import type { BuiltIn, Surroundings } from './built-in.ts';
import { mathCalculate } from './math-calculate.ts';
import { readTrace } from './read-trace.ts';
import { timeNow } from './time-now.ts';

/** Those that are offered by grant. */
export const BUILT_INS: BuiltIn[] = [mathCalculate, timeNow];

/** Those that need no grant and are in no listing: where a call comes from decides. */
export const UNLISTED_BUILT_INS: BuiltIn[] = [askPerson, readTrace];

/** Grants for every group of built-ins. */
export const BUILT_IN_GRANTS: string[] = [
  ...new Set(BUILT_INS.map(({ tool }) => tool.name.replace(/__.*/, '__*'))),
];

export function offeredBuiltIns(access: ToolAccess): ListedTool[] {
  return BUILT_INS.map(({ tool }) => tool).filter((tool) => !obstacleTo(tool, access));
}

export async function runBuiltIn(
  name: string,
  args: Record<string, unknown>,
  surroundings: Surroundings,
): Promise<ToolOutcome | Parking> {
  const builtIn = [...BUILT_INS, ...UNLISTED_BUILT_INS].find(({ tool }) => tool.name === name);
  return builtIn?.run(args, surroundings) ?? failed(`${name} no longer exists.`);
}
