import { agentsMeant, type Agent } from './agent.ts';

export type AgentChoice =
  | { agent: Agent }
  | { refusal: { code: 'unknown_agent' | 'ambiguous_agent'; detail: string } };

/** The one of `visible` that a request names. One that the caller cannot see is as good as none. */
export function chooseAgent(idOrName: string, visible: Agent[]): AgentChoice {
  const [agent, ...namesakes] = agentsMeant(idOrName, visible);
  const name = JSON.stringify(idOrName);
  if (!agent)
    return { refusal: { code: 'unknown_agent', detail: `There is no agent named ${name}.` } };
  if (namesakes.length === 0) return { agent };
  const choices = [agent, ...namesakes].map(({ id, maker }) => `${id} (by ${maker?.name})`);
  const detail = `Several agents are named ${name}. Give one of their ids: ${choices.join(', ')}.`;
  return { refusal: { code: 'ambiguous_agent', detail } };
}
