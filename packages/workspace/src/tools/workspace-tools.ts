import type { BuiltIn } from '@capstan/tools';
import { listFilesTool, readFileTool, writeFileTool } from './file-tools.ts';
import { runTools } from './run-tools.ts';
import type { WorkspaceServices } from './workspace.ts';

export function workspaceTools(services: WorkspaceServices): BuiltIn[] {
  return [
    ...runTools(services),
    readFileTool(services),
    writeFileTool(services),
    listFilesTool(services),
  ];
}
