import {
  pageQuerySchema,
  type Me,
  type Message,
  type Page,
  type PageQuery,
  type ScheduleRun,
} from '@capstan/contracts';
import { Store } from '@capstan/store';
import { Controller, Get, Headers, Param, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Caller, Requires } from '../access/requires.ts';
import { idempotencyKey } from '../http/headers.ts';
import { found } from '../http/problem.ts';
import { ownSchedule, readableSchedule } from '../schedules/find-schedule.ts';
import { listMessages } from '../threads/list-messages.ts';
import { RunStarter } from './run-starter.ts';

/** Either of two permissions lets somebody read, so `readableSchedule` checks those. */
@Controller('schedules/:id/runs')
export class RunsController {
  constructor(
    private readonly store: Store,
    private readonly starter: RunStarter,
  ) {}

  @Post()
  @Requires('schedules.create')
  async runNow(
    @Caller() caller: Me,
    @Param('id') id: string,
    @Headers('idempotency-key') key: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ScheduleRun> {
    const schedule = await ownSchedule(this.store, caller, id);
    const cause = { trigger: 'manual', key: idempotencyKey(key) } as const;
    const run = found(await this.starter.start(schedule, cause), 'schedule');
    reply.code(run.created ? 201 : 200);
    return found(await this.store.runs.find(schedule.id, run.id), 'schedule');
  }

  @Get()
  @Requires('sign-in')
  async list(
    @Caller() caller: Me,
    @Param('id') id: string,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<Page<ScheduleRun>> {
    const schedule = await readableSchedule(this.store, caller, id);
    return this.store.runs.list(schedule.id, page);
  }

  @Get(':runId')
  @Requires('sign-in')
  async get(
    @Caller() caller: Me,
    @Param('id') id: string,
    @Param('runId') runId: string,
  ): Promise<ScheduleRun> {
    const schedule = await readableSchedule(this.store, caller, id);
    return found(await this.store.runs.find(schedule.id, runId), 'run');
  }

  @Get(':runId/messages')
  @Requires('sign-in')
  async messages(
    @Caller() caller: Me,
    @Param('id') id: string,
    @Param('runId') runId: string,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<Page<Message>> {
    const { threadId } = await this.get(caller, id, runId);
    return threadId ? listMessages(this.store, threadId, page) : { items: [], next: null };
  }
}
