import { FileReader } from '@capstan/readers';
import { Module } from '@nestjs/common';
import { DocumentTools } from './document-tools.ts';

@Module({ providers: [DocumentTools, FileReader], exports: [DocumentTools, FileReader] })
export class DocumentsModule {}
