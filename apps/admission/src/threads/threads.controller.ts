import {
  hopQuerySchema,
  newThreadSchema,
  newTurnSchema,
  pageQuerySchema,
  type Admitted,
  type ContextUse,
  type Hop,
  type HopQuery,
  type Me,
  type Message,
  type NewThread,
  type NewTurn,
  type Page,
  type PageQuery,
  type Thread,
  type Turn,
} from '@capstan/contracts';
import { Store } from '@capstan/store';
import {
  Body,
  Controller,
  Delete,
  Get,
  Headers,
  HttpCode,
  Param,
  Post,
  Query,
  Res,
} from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Caller, Requires } from '../access/requires.ts';
import { idempotencyKey } from '../http/headers.ts';
import { TurnAdmitter } from '../turns/turn-admitter.ts';
import { ContextMeter } from './context-meter.ts';
import { listMessages } from './list-messages.ts';
import { ThreadKeeper } from './thread-keeper.ts';

@Controller('threads')
export class ThreadsController {
  constructor(
    private readonly store: Store,
    private readonly threads: ThreadKeeper,
    private readonly admitter: TurnAdmitter,
    private readonly meter: ContextMeter,
  ) {}

  @Post()
  @Requires('chat')
  create(
    @Caller() caller: Me,
    @Body({ schema: newThreadSchema }) { agent }: NewThread,
  ): Promise<Thread> {
    return this.threads.create(caller, agent);
  }

  @Get()
  @Requires('chat')
  list(
    @Caller() caller: Me,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<Page<Thread>> {
    return this.store.threads.list(caller.id, page);
  }

  @Get(':id')
  @Requires('chat')
  get(@Caller() caller: Me, @Param('id') id: string): Promise<Thread> {
    return this.threads.own(caller, id);
  }

  @Delete(':id')
  @Requires('chat')
  @HttpCode(204)
  async delete(@Caller() caller: Me, @Param('id') id: string): Promise<void> {
    const thread = await this.threads.own(caller, id);
    await this.threads.delete(thread.id);
  }

  @Post(':id/copies')
  @Requires('chat')
  async copy(@Caller() caller: Me, @Param('id') id: string): Promise<Thread> {
    return this.threads.copy(caller, await this.threads.own(caller, id));
  }

  @Post(':id/read')
  @Requires('chat')
  @HttpCode(204)
  async markRead(@Caller() caller: Me, @Param('id') id: string): Promise<void> {
    const thread = await this.threads.own(caller, id);
    await this.store.threads.markRead(thread.id);
  }

  @Get(':id/messages')
  @Requires('chat')
  async messages(
    @Caller() caller: Me,
    @Param('id') id: string,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<Page<Message>> {
    const thread = await this.threads.own(caller, id);
    return listMessages(this.store, thread.id, page);
  }

  @Get(':id/handoffs')
  @Requires('chat')
  async handoffs(
    @Caller() caller: Me,
    @Param('id') id: string,
    @Query({ schema: hopQuerySchema }) query: HopQuery,
  ): Promise<Page<Hop>> {
    const thread = await this.threads.own(caller, id);
    return this.store.hops.list(thread.id, query);
  }

  @Get(':id/context')
  @Requires('chat')
  async context(@Caller() caller: Me, @Param('id') id: string): Promise<ContextUse> {
    return this.meter.measure(caller, await this.threads.own(caller, id));
  }

  @Post(':id/turns')
  @Requires('chat')
  async send(
    @Caller() caller: Me,
    @Param('id') id: string,
    @Body({ schema: newTurnSchema }) turn: NewTurn,
    @Headers('idempotency-key') key: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Admitted> {
    const thread = await this.threads.own(caller, id);
    const admitted = await this.admitter.admit({
      caller,
      thread,
      ...turn,
      idempotencyKey: idempotencyKey(key),
    });
    reply.code(admitted.outcome === 'created' ? 201 : 200);
    return admitted;
  }

  @Get(':id/turns/active')
  @Requires('chat')
  async activeTurn(
    @Caller() caller: Me,
    @Param('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Turn | undefined> {
    const turn = await this.threads.activeTurn(caller, await this.threads.own(caller, id));
    reply.code(turn ? 200 : 204);
    return turn;
  }
}
