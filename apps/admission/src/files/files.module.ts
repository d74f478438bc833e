import { Module } from '@nestjs/common';
import { ThreadsModule } from '../threads/threads.module.ts';
import { FilesController } from './files.controller.ts';
import { Uploads } from './uploads.ts';
import { WorkspaceFiles } from './workspace-files.ts';

@Module({
  imports: [ThreadsModule],
  controllers: [FilesController],
  providers: [Uploads, WorkspaceFiles],
  exports: [Uploads],
})
export class FilesModule {}
