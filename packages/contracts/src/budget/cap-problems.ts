import type { Catalogue } from '../config/document.ts';
import { EACH, PERSONAL_AGENTS } from './spend-caps.ts';

type Capped = Pick<Catalogue, 'agents' | 'spendCaps'>;

/**
 * One sentence for each cap of `next` that could never bind, because no agent has the id it names.
 * A personal agent can be removed while it is capped, and that cap then blocks no change.
 */
export function capProblems(current: Capped, next: Capped, personalIds: string[]): string[] {
  const cappedPersonal = current.spendCaps
    .map(({ agent }) => agent)
    .filter((id) => !current.agents.some(({ name }) => name === id));
  const configured = next.agents.map(({ name }) => name);
  const known = new Set([EACH, PERSONAL_AGENTS, ...configured, ...personalIds, ...cappedPersonal]);
  return next.spendCaps
    .filter(({ agent }) => agent !== undefined && !known.has(agent))
    .map(({ name, agent }) => `Spend cap "${name}" names the unknown agent "${agent}".`);
}
