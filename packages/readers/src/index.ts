export * from './file-reader.ts';
export * from './table-paths.ts';
