import type { ToolGroup } from '@capstan/tools';
import { Injectable } from '@nestjs/common';

@Injectable()
export class DataTools implements ToolGroup {
  readonly prefix = 'data__';

  async offer(): ReturnType<ToolGroup['offer']> {
    return { builtIns: [] };
  }
}
