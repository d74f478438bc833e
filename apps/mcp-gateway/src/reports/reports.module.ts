import { Queries } from '@capstan/data';
import { ReportEditor, ReportRunner } from '@capstan/reports';
import { Store } from '@capstan/store';
import { Module } from '@nestjs/common';
import { DataModule } from '../data/data.module.ts';
import { ReportTools } from './report-tools.ts';
import { ReportsController } from './reports.controller.ts';

@Module({
  imports: [DataModule],
  controllers: [ReportsController],
  providers: [
    ReportTools,
    ...[ReportEditor, ReportRunner].map((Service) => ({
      provide: Service,
      inject: [Store, Queries],
      useFactory: (store: Store, queries: Queries) => new Service(store, queries),
    })),
  ],
  exports: [ReportTools],
})
export class ReportsModule {}
