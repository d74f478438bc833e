import { ReportLibrary } from '@capstan/reports';
import { Store } from '@capstan/store';
import { Module } from '@nestjs/common';
import { ThreadsModule } from '../threads/threads.module.ts';
import { ReportWork } from './report-work.ts';
import { ReportsController } from './reports.controller.ts';

@Module({
  imports: [ThreadsModule],
  controllers: [ReportsController],
  providers: [
    ReportWork,
    {
      provide: ReportLibrary,
      inject: [Store],
      useFactory: (store: Store) => new ReportLibrary(store),
    },
  ],
})
export class ReportsModule {}
