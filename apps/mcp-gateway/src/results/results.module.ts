import { Module } from '@nestjs/common';
import { ResultKeeper } from './result-keeper.ts';

@Module({ providers: [ResultKeeper], exports: [ResultKeeper] })
export class ResultsModule {}
