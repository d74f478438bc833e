export * from './agent.ts';
export * from './personal-agent.ts';
