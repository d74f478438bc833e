import type { AgentSummary } from '@capstan/client';

/** What tells an agent from a namesake. One of the configuration needs nothing. */
export function originOf(
  { maker }: Pick<AgentSummary, 'maker'>,
  me: { id: string },
): string | null {
  return maker && (maker.id === me.id ? 'Yours' : `By ${maker.name}`);
}
