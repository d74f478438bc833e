import type { ToolGroup } from '@capstan/tools';
import { Injectable } from '@nestjs/common';

@Injectable()
export class SandboxTools implements ToolGroup {
  readonly prefix = 'sandbox__';

  async offer(): ReturnType<ToolGroup['offer']> {
    return { builtIns: [] };
  }
}
