import { Module } from '@nestjs/common';
import { ReportTools } from './report-tools.ts';

@Module({ providers: [ReportTools], exports: [ReportTools] })
export class ReportsModule {}
