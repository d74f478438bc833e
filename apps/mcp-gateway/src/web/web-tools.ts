import type { Settings } from '@capstan/contracts';
import { SETTINGS } from '@capstan/service';
import { Store } from '@capstan/store';
import type { ToolGroup } from '@capstan/tools';
import { offerWebTools } from '@capstan/web-tools';
import { Inject, Injectable } from '@nestjs/common';

@Injectable()
export class WebTools implements ToolGroup {
  readonly prefix = 'web__';

  constructor(
    private readonly store: Store,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async offer(): ReturnType<ToolGroup['offer']> {
    const { webTools } = await this.store.catalogue.read();
    return offerWebTools(webTools, this.settings);
  }
}
