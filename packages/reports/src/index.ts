export { ReportEditor } from './editor.ts';
export { ReportLibrary } from './library.ts';
export { pack, unpack } from './parcels.ts';
export { isRefused, type Refusal } from './refusal.ts';
export { ReportRunner } from './runner.ts';
export { reportTools } from './tools.ts';
