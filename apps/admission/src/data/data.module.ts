import { Module } from '@nestjs/common';
import { UploadsModule } from '../files/uploads.module.ts';
import { DataChecks } from './data-checks.ts';
import { DataController } from './data.controller.ts';
import { Datasets } from './datasets.ts';

@Module({
  imports: [UploadsModule],
  controllers: [DataController],
  providers: [DataChecks, Datasets],
  exports: [DataChecks],
})
export class DataModule {}
