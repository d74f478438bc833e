import { configuredAgents, isRemote, type Agent, type Catalogue } from '@capstan/contracts';

/** Why an agent cannot be granted the handing of work to another, if it cannot. */
export function grantProblem(
  holder: Pick<Agent, 'id' | 'name' | 'url'>,
  addressee: { id: string; exists: boolean },
): string | undefined {
  const subject = `Agent "${holder.name}"`;
  if (isRemote(holder)) {
    return `${subject} is remote, so it has none of Capstan's tools and cannot hand work to others.`;
  }
  if (addressee.id === holder.id) return `${subject} cannot hand work to itself.`;
  if (addressee.exists) return undefined;
  return `${subject} cannot hand work to ${JSON.stringify(addressee.id)}: no agent has that id.`;
}

/**
 * One sentence for each bad grant that `next` adds. Those that were there before are left alone,
 * so a grant whose addressee is gone blocks no other change, least of all a removal.
 */
export function newGrantProblems(
  current: Pick<Catalogue, 'agents'>,
  next: Pick<Catalogue, 'agents'>,
  personalIds: string[],
): string[] {
  const agents = configuredAgents(next);
  const known = new Set([...agents.map(({ id }) => id), ...personalIds]);
  const problems = agents.flatMap((agent) => {
    const before = current.agents.find(({ name }) => name === agent.name);
    const held = before && isRemote(before) === isRemote(agent) ? before.handsTo : [];
    return agent.handsTo
      .filter((id) => !held.includes(id))
      .flatMap((id) => grantProblem(agent, { id, exists: known.has(id) }) ?? []);
  });
  return [...new Set(problems)];
}
