export { configFromEnvironment } from './config-from-environment.ts';
export { referenceProblems } from './reference-problems.ts';
export { expandProfile } from './expand-profile.ts';
export { resolveModel } from './resolve-model.ts';
