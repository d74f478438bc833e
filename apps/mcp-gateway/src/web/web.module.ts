import { Module } from '@nestjs/common';
import { WebTools } from './web-tools.ts';

@Module({ providers: [WebTools], exports: [WebTools] })
export class WebModule {}
