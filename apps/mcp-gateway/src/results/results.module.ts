import { Module } from '@nestjs/common';
import { DocumentsModule } from '../documents/documents.module.ts';
import { ResultKeeper } from './result-keeper.ts';

@Module({ imports: [DocumentsModule], providers: [ResultKeeper], exports: [ResultKeeper] })
export class ResultsModule {}
