export { changedDefinition, newDefinition } from './define-agent.ts';
export { grantProblem, newGrantProblems } from './hand-grants.ts';
export { NO_RIGHTS, rightsOf } from './rights.ts';
export { workingFor } from './working-for.ts';
