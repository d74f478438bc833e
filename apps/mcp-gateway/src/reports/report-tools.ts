import type { ToolGroup } from '@capstan/tools';
import { Injectable } from '@nestjs/common';

@Injectable()
export class ReportTools implements ToolGroup {
  readonly prefix = 'reports__';

  async offer(): ReturnType<ToolGroup['offer']> {
    return { builtIns: [] };
  }
}
