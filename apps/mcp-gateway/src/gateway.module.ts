import { Module } from '@nestjs/common';
import { ConnectionsModule } from './connections/connections.module.ts';
import { FilesModule } from './files/files.module.ts';
import { McpModule } from './mcp/mcp.module.ts';
import { ToolsModule } from './tools/tools.module.ts';

@Module({ imports: [ToolsModule, ConnectionsModule, FilesModule, McpModule] })
export class GatewayModule {}
