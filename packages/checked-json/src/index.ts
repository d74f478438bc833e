export { checkJson, type Verdict } from './check-json.ts';
export { compileSchema } from './compile-schema.ts';
export { MAX_DEPTH, readJson } from './read-json.ts';
