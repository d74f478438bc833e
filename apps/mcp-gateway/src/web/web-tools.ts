import type { ToolGroup } from '@capstan/tools';
import { Injectable } from '@nestjs/common';

@Injectable()
export class WebTools implements ToolGroup {
  readonly prefix = 'web__';

  async offer(): ReturnType<ToolGroup['offer']> {
    return { builtIns: [] };
  }
}
