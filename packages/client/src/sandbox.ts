import type { SandboxStatus, SandboxTrial } from '@capstan/contracts';
import type { Transport } from './transport.ts';

export type { ProbeCheck, SandboxStatus, SandboxTrial, Tier } from '@capstan/contracts';

/** The isolation in which code runs. Both calls fail with `unavailable` if no sandbox service answers. */
export class Sandbox {
  readonly #http: Transport;

  constructor(http: Transport) {
    this.#http = http;
  }

  status(): Promise<SandboxStatus> {
    return this.#http.json('GET', '/sandbox');
  }

  /** Runs the probe again, and then a few harmless things that must be refused. */
  probe(): Promise<SandboxTrial> {
    return this.#http.json('POST', '/sandbox/probes');
  }
}
