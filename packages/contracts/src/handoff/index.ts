export * from './delivery.ts';
export * from './describe-hop.ts';
export * from './hop.ts';
export * from './message-agent.ts';
export * from './settings.ts';
