export { documentTools } from './documents/document-tools.ts';
export { threadDocuments } from './documents/thread-documents.ts';
export * from './file-reader.ts';
export * from './table-paths.ts';
