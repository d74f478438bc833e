export * from './definition.ts';
export * from './procedures.ts';
export * from './report.ts';
export * from './spaces.ts';
