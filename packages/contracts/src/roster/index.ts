export * from './agent.ts';
export * from './choose-agent.ts';
export * from './personal-agent.ts';
