export { claimWorkFolder } from './disk/work-folder.ts';
export { Runner } from './runner.ts';
