import type { SandboxStatus, SandboxTrial } from '@capstan/contracts';
import { Controller, Get, HttpCode, Post } from '@nestjs/common';
import { Requires } from '../access/requires.ts';
import { SandboxInspector } from './sandbox-inspector.ts';

@Controller('sandbox')
export class SandboxController {
  constructor(private readonly inspector: SandboxInspector) {}

  @Get()
  @Requires('config.read')
  status(): Promise<SandboxStatus> {
    return this.inspector.status();
  }

  @Post('probes')
  @Requires('config.manage')
  @HttpCode(200)
  probe(): Promise<SandboxTrial> {
    return this.inspector.probe();
  }
}
