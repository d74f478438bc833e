export { resolveAgent } from './asking/resolve-agent.ts';
