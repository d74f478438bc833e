import { agentsMeant, type Agent } from '@capstan/contracts';
import { ProblemError } from '../http/problem.ts';

/** The one of `visible` that a request names. One that the caller cannot see is as good as none. */
export function agentMeant(idOrName: string, visible: Agent[]): Agent {
  const [agent, ...namesakes] = agentsMeant(idOrName, visible);
  const name = JSON.stringify(idOrName);
  if (!agent) throw new ProblemError(400, 'unknown_agent', `There is no agent named ${name}.`);
  if (namesakes.length === 0) return agent;
  const choices = [agent, ...namesakes].map(({ id, maker }) => `${id} (by ${maker?.name})`);
  const detail = `Several agents are named ${name}. Give one of their ids: ${choices.join(', ')}.`;
  throw new ProblemError(409, 'ambiguous_agent', detail);
}
