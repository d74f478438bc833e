import { isVisibleTo, type Agent, type User } from '@capstan/contracts';
import { forbidden, type ProblemError } from '../http/problem.ts';

export function noRights(): ProblemError {
  return forbidden(
    'A personal agent takes its models, tools and budget from the agents that an administrator ' +
      'has opened to you, and none is open to you.',
  );
}

/** Says why an agent does not work for this person. */
export function notUsable(agent: Agent, user: User): ProblemError {
  if (isVisibleTo(agent, user)) return noRights();
  const why = agent.ownerId === null ? 'not open to any of your teams' : 'no longer shared';
  return forbidden(`The agent ${agent.name} is ${why}.`);
}
