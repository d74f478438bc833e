import { isVisibleTo, type Agent, type User } from '@capstan/contracts';
import { NO_RIGHTS } from '@capstan/roster';
import { forbidden, type ProblemError } from '../http/problem.ts';

/** Says why an agent does not work for this person. */
export function notUsable(agent: Agent, user: User): ProblemError {
  if (isVisibleTo(agent, user)) return forbidden(NO_RIGHTS);
  const why = agent.ownerId === null ? 'not open to any of your teams' : 'no longer shared';
  return forbidden(`The agent ${agent.name} is ${why}.`);
}
