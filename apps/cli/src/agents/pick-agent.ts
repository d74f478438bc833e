import { agentsMeant, type AgentRef } from '@capstan/client';

type Known = AgentRef & { maker?: { name: string } | null };

/** The agent that an id or a name stands for. `place` is where on the command line it was given. */
export function pickAgent<Agent extends Known>(
  given: string,
  agents: Agent[],
  place = 'instead',
): Agent {
  const [agent, ...namesakes] = agentsMeant(given, agents);
  if (!agent) {
    const names = agents.map(({ name }) => name).join(', ');
    throw new Error(`There is no agent "${given}".${names && ` Give ${place} one of: ${names}.`}`);
  }
  if (namesakes.length === 0) return agent;
  const ids = [agent, ...namesakes].map(({ id, maker }) => `${id} (by ${maker?.name})`).join(', ');
  throw new Error(`Several agents are named "${given}". Give ${place} one of: ${ids}.`);
}
