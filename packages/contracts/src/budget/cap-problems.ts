import type { Catalogue } from '../config/document.ts';
import { EACH } from './spend-caps.ts';

/** One sentence for each cap that could never bind, because its agent is not in the catalogue. */
export function capProblems({ spendCaps, agents }: Catalogue): string[] {
  const known = new Set([EACH, ...agents.map(({ name }) => name)]);
  return spendCaps
    .filter(({ agent }) => agent !== undefined && !known.has(agent))
    .map(({ name, agent }) => `Spend cap "${name}" names the unknown agent "${agent}".`);
}
