export * from './file-reader.ts';
