import {
  LAST_PROBE,
  sandboxRules,
  TRY_SANDBOX,
  type Procedure,
  type SandboxStatus,
  type SandboxTrial,
  type Settings,
} from '@capstan/contracts';
import { Bus, SETTINGS } from '@capstan/service';
import { Inject, Injectable } from '@nestjs/common';
import { unavailable } from '../http/problem.ts';

const STATUS_MS = 10_000;
const TRIAL_MS = 28_000;

@Injectable()
export class SandboxInspector {
  constructor(
    private readonly bus: Bus,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async status(): Promise<SandboxStatus> {
    return { ...(await this.#ask(LAST_PROBE, STATUS_MS)), ...sandboxRules(this.settings) };
  }

  probe(): Promise<SandboxTrial> {
    return this.#ask(TRY_SANDBOX, TRIAL_MS);
  }

  async #ask<Reply>(procedure: Procedure<null, Reply>, timeoutMs: number): Promise<Reply> {
    try {
      return await this.bus.request(procedure, null, timeoutMs);
    } catch {
      throw unavailable('No sandbox service answered.');
    }
  }
}
