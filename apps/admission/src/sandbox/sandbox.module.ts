import { Module } from '@nestjs/common';
import { SandboxInspector } from './sandbox-inspector.ts';
import { SandboxController } from './sandbox.controller.ts';

@Module({ controllers: [SandboxController], providers: [SandboxInspector] })
export class SandboxModule {}
