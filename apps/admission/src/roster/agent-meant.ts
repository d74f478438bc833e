import { chooseAgent, type Agent } from '@capstan/contracts';
import { ProblemError } from '../http/problem.ts';

/** The one of `visible` that a request names. One that the caller cannot see is as good as none. */
export function agentMeant(idOrName: string, visible: Agent[]): Agent {
  const choice = chooseAgent(idOrName, visible);
  if ('agent' in choice) return choice.agent;
  const { code, detail } = choice.refusal;
  throw new ProblemError(code === 'unknown_agent' ? 400 : 409, code, detail);
}
