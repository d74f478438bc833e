export type { ProgramResult, ProgramRun, ProgramRunner } from './programs.ts';
export { Sandboxes } from './sandboxes.ts';
export { workspaceTools } from './tools/workspace-tools.ts';
