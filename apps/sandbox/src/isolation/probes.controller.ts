import { LAST_PROBE, TRY_SANDBOX, type ProbeReport, type SandboxTrial } from '@capstan/contracts';
import type { Jail } from '@capstan/isolation';
import { SharedWork } from '@capstan/service';
import { Controller, Inject } from '@nestjs/common';
import { MessagePattern } from '@nestjs/microservices';
import { JAIL } from './tokens.ts';

@Controller()
export class ProbesController {
  readonly #trials = new SharedWork<SandboxTrial>();

  constructor(@Inject(JAIL) private readonly jail: Jail) {}

  @MessagePattern(LAST_PROBE.subject)
  last(): ProbeReport {
    return this.jail.report;
  }

  @MessagePattern(TRY_SANDBOX.subject)
  trial(): Promise<SandboxTrial> {
    return this.#trials.join('trial', async () => {
      const report = await this.jail.probe();
      return { ...report, refusals: report.tier ? await this.jail.tryRefusals() : [] };
    });
  }
}
