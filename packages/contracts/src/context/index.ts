export * from './context-use.ts';
export * from './cut-text.ts';
export * from './fenced.ts';
export * from './prompt.ts';
