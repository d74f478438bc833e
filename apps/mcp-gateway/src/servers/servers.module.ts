import type { Settings } from '@capstan/contracts';
import { SETTINGS } from '@capstan/service';
import { Toolbox, type ToolGroup } from '@capstan/tools';
import { Module } from '@nestjs/common';
import { AccountsModule } from '../connections/accounts.module.ts';
import { UpstreamAccounts } from '../connections/upstream-accounts.ts';
import { TOOL_GROUPS, ToolGroupsModule } from '../tools/tool-groups.module.ts';
import { ServerDirectory } from './server-directory.ts';
import { ServersController } from './servers.controller.ts';

@Module({
  imports: [AccountsModule, ToolGroupsModule],
  controllers: [ServersController],
  providers: [
    {
      provide: Toolbox,
      inject: [UpstreamAccounts, TOOL_GROUPS, SETTINGS],
      useFactory: (accounts: UpstreamAccounts, groups: ToolGroup[], settings: Settings) =>
        new Toolbox({ accounts, groups, cacheSeconds: settings.CAPSTAN_TOOL_CACHE_SECONDS }),
    },
    ServerDirectory,
  ],
  exports: [Toolbox, ServerDirectory],
})
export class ServersModule {}
