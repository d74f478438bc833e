export { configFromEnvironment } from './config-from-environment.ts';
export { keepDroppedModels } from './dropped-models.ts';
export { expandProfile, snapshotOf } from './expand-profile.ts';
export { markDefault } from './mark-default.ts';
export { referenceProblems } from './reference-problems.ts';
export type { Refusal } from './refusal.ts';
