import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { readinessOf, type ServiceName } from '@capstan/contracts';
import { Controller, Injectable, type Type } from '@nestjs/common';
import { MessagePattern } from '@nestjs/microservices';

// The first answer counts, so a replica that is not ready lets the others speak first.
const HESITATION_MS = 200;

/** Whether this replica can take work. Each part of a service adds what it needs. */
@Injectable()
export class Readiness {
  readonly #conditions: (() => boolean | Promise<boolean>)[] = [];

  require(condition: () => boolean | Promise<boolean>): void {
    this.#conditions.push(condition);
  }

  async holds(): Promise<boolean> {
    const results = await Promise.allSettled(
      this.#conditions.map(async (condition) => condition()),
    );
    return results.every((result) => result.status === 'fulfilled' && result.value);
  }
}

export function readinessController(service: ServiceName): Type {
  @Controller()
  class ReadinessController {
    constructor(private readonly readiness: Readiness) {}

    // A queue of its own, so that every replica hears the question and a frozen one cannot swallow it.
    @MessagePattern(readinessOf(service).subject, { queue: randomUUID() })
    async ready(): Promise<boolean> {
      return (await this.readiness.holds()) || sleep(HESITATION_MS, false);
    }
  }
  return ReadinessController;
}
