import { FileReader } from '@capstan/readers';
import { Sandboxes } from '@capstan/workspace';
import { Module } from '@nestjs/common';
import { SandboxModule } from '../sandbox/sandbox.module.ts';
import { DocumentTools } from './document-tools.ts';

@Module({
  imports: [SandboxModule],
  providers: [
    DocumentTools,
    {
      provide: FileReader,
      inject: [Sandboxes],
      useFactory: (sandboxes: Sandboxes) => new FileReader(sandboxes),
    },
  ],
  exports: [DocumentTools, FileReader],
})
export class DocumentsModule {}
