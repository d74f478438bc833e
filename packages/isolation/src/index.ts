export * from './jail.ts';
