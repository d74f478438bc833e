export { changedDefinition, newDefinition } from './define-agent.ts';
export { grantProblem, newGrantProblems } from './hand-grants.ts';
export { rightsOf } from './rights.ts';
export { workingFor } from './working-for.ts';
