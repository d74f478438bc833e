export * from './definition.ts';
export * from './spaces.ts';
