import { Sandboxes } from '@capstan/workspace';
import { Module } from '@nestjs/common';
import { SandboxTools } from './sandbox-tools.ts';

@Module({ providers: [SandboxTools, Sandboxes], exports: [SandboxTools, Sandboxes] })
export class SandboxModule {}
