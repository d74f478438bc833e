export * from './mcp/index.ts';
export * from './model/index.ts';
export * from './stack/index.ts';
export { holdLocks, sql } from './checks/sql.ts';
export { verifyLog } from './checks/verify-log.ts';
export * from './identity/index.ts';
export * from './oauth/index.ts';
export { startProxy } from './network/proxy.ts';
export { startSite, type Site } from './network/site.ts';
