import { Module } from '@nestjs/common';
import { DocumentsModule } from '../documents/documents.module.ts';
import { UploadsController } from './uploads.controller.ts';

@Module({ imports: [DocumentsModule], controllers: [UploadsController] })
export class FilesModule {}
