import { EACH } from '@capstan/client';

interface Scope {
  /** As it is to be shown, or `*`. */
  person?: string | null;
  team?: string | null;
  agent?: string | null;
}

/** Whose spend a cap counts, such as "Each person in team sales, with helper". */
export function describeScope({ person, team, agent }: Scope): string {
  const who = person === EACH ? 'Each person' : person || 'Everyone';
  const where = team && (team === EACH ? ' in each team' : ` in team ${team}`);
  const whom = agent && (agent === EACH ? ', with each agent' : `, with ${agent}`);
  return [who, where, !person && ' together', whom].filter(Boolean).join('');
}
