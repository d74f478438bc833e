import { Module } from '@nestjs/common';
import { FilesModule } from '../files/files.module.ts';
import { DataChecks } from './data-checks.ts';
import { DataController } from './data.controller.ts';
import { Datasets } from './datasets.ts';

@Module({
  imports: [FilesModule],
  controllers: [DataController],
  providers: [DataChecks, Datasets],
  exports: [DataChecks],
})
export class DataModule {}
