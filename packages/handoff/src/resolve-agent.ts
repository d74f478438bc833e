import type { AgentRef } from '@capstan/contracts';

const BY_ID = 'id:';

/** The agents that a model may mean. It is more than one only if they share a name. */
export function resolveAgent<Agent extends AgentRef>(written: string, agents: Agent[]): Agent[] {
  if (written.startsWith(BY_ID)) {
    const wanted = written.slice(BY_ID.length).trim();
    return agents.filter(({ id }) => id === wanted);
  }
  const readings = [
    agents.filter(({ name }) => name === written),
    agents.filter(({ id }) => id === written),
    agents.filter(({ name }) => name.toLowerCase() === written.toLowerCase()),
  ];
  return readings.find((found) => found.length > 0) ?? [];
}

/** What to write for an agent: its name, unless that would not single it out. */
export function addressOf(agent: AgentRef, agents: AgentRef[]): string {
  const [first, ...others] = resolveAgent(agent.name, agents);
  return first?.id === agent.id && others.length === 0 ? agent.name : addressById(agent);
}

export function addressById({ id }: AgentRef): string {
  return BY_ID + id;
}
