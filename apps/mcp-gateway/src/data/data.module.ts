import { Queries } from '@capstan/data';
import { Module } from '@nestjs/common';
import { DataTools } from './data-tools.ts';

@Module({ providers: [DataTools, Queries], exports: [DataTools, Queries] })
export class DataModule {}
