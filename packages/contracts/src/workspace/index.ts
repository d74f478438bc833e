export * from './files.ts';
export * from './paths.ts';
export * from './procedures.ts';
export * from './receipts.ts';
export * from './runs.ts';
export * from './uploads.ts';
export * from './settings.ts';
