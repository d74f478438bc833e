import { Module } from '@nestjs/common';
import { DocumentsModule } from '../documents/documents.module.ts';
import { SandboxTools } from './sandbox-tools.ts';
import { SandboxModule } from './sandbox.module.ts';

@Module({
  imports: [SandboxModule, DocumentsModule],
  providers: [SandboxTools],
  exports: [SandboxTools],
})
export class SandboxToolsModule {}
