import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  FIND_SANDBOX,
  runProcedures,
  type FilePiece,
  type OfRun,
  type OrderPiece,
  type RunWait,
  type SandboxOffer,
  type SandboxWanted,
  type WantedPiece,
} from '@capstan/contracts';
import type { Jail } from '@capstan/isolation';
import { Runner } from '@capstan/runner';
import { within } from '@capstan/service';
import { Controller, Inject, UseFilters } from '@nestjs/common';
import { MessagePattern, Payload } from '@nestjs/microservices';
import { JAIL } from '../isolation/tokens.ts';
import { ExplainFilter } from './explain.filter.ts';

const REPLICA = randomUUID();
const RUN = runProcedures(REPLICA);
const REPLY_WITHIN_MS = 1000;

// The first offer wins, so a replica waits by how badly it is placed.
const HESITATION_MS = { cold: 4, whenFull: 40, withoutTier: 200, draining: 400 };

@Controller()
@UseFilters(ExplainFilter)
export class RunsController {
  constructor(
    private readonly runner: Runner,
    @Inject(JAIL) private readonly jail: Jail,
  ) {}

  @MessagePattern(FIND_SANDBOX.subject, { queue: REPLICA })
  async offer(
    @Payload({ schema: FIND_SANDBOX.payload }) { forCode, threadId }: SandboxWanted,
  ): Promise<SandboxOffer> {
    const { runner } = this;
    const { tier, reason } = this.jail.report;
    const isWarm = threadId !== undefined && runner.threadIds.includes(threadId);
    await sleep(
      (isWarm ? 0 : HESITATION_MS.cold) +
        Math.min(runner.load, 3) * HESITATION_MS.whenFull +
        (forCode && !tier ? HESITATION_MS.withoutTier : 0) +
        (runner.draining ? HESITATION_MS.draining : 0),
    );
    if (runner.draining) throw new Error('This sandbox service is stopping.');
    return { replica: REPLICA, tier, reason };
  }

  @MessagePattern(RUN.order.subject)
  order(@Payload({ schema: RUN.order.payload }) piece: OrderPiece): number[] {
    return this.runner.order(piece);
  }

  @MessagePattern(RUN.send.subject)
  async receive(@Payload({ schema: RUN.send.payload }) piece: FilePiece): Promise<true> {
    await this.runner.receive(piece);
    return true;
  }

  @MessagePattern(RUN.wait.subject)
  wait(
    @Payload({ schema: RUN.wait.payload }) { runId, stop }: RunWait,
  ): Promise<number | 'running'> {
    if (stop) this.runner.stop(runId);
    return within<number | 'running'>(REPLY_WITHIN_MS, this.runner.finish(runId), 'running');
  }

  @MessagePattern(RUN.fetch.subject)
  fetch(@Payload({ schema: RUN.fetch.payload }) wanted: WantedPiece): Promise<string> {
    return this.runner.fetch(wanted);
  }

  @MessagePattern(RUN.renew.subject)
  renew(@Payload({ schema: RUN.renew.payload }) { runId }: OfRun): true {
    this.runner.renew(runId);
    return true;
  }

  @MessagePattern(RUN.close.subject)
  async close(@Payload({ schema: RUN.close.payload }) { runId }: OfRun): Promise<true> {
    await this.runner.close(runId);
    return true;
  }
}
