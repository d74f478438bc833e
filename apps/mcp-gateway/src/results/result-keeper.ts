import type { ListedTool, ToolResult } from '@capstan/contracts';
import { Injectable } from '@nestjs/common';
import type { JobCall } from '../tools/job-access.ts';

/** Turns a result that is too large to show into a file and a receipt. */
@Injectable()
export class ResultKeeper {
  /** Never throws. */
  async keep(
    result: ToolResult,
    _call: JobCall,
    _tool: ListedTool,
    _signal: AbortSignal,
  ): Promise<ToolResult> {
    return result;
  }
}
