import type { ToolGroup } from '@capstan/tools';
import { Injectable } from '@nestjs/common';

@Injectable()
export class DocumentTools implements ToolGroup {
  readonly prefix = 'documents__';

  async offer(): ReturnType<ToolGroup['offer']> {
    return { builtIns: [] };
  }
}
