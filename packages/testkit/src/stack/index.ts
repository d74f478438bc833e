export { freePort, identify } from '@capstan/embedded';
export { makeCertificates } from './certificates.ts';
export { cleanEnvironment, runCapstan, spawnCapstan, type CommandResult } from './command.ts';
export { createDatabase, type TestDatabase } from './database.ts';
export { startSecuredServers, type SecuredServers } from './secured-servers.ts';
export { sharedStack } from './shared-stack.ts';
export type { Stack } from './stack.ts';
export { startStack, type OwnStack, type StackOptions } from './start-stack.ts';
export { until } from './until.ts';
