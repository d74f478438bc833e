import {
  pageQuerySchema,
  type Me,
  type Page,
  type PageQuery,
  type ShareLink,
  type SharedThread,
} from '@capstan/contracts';
import { Store } from '@capstan/store';
import { Controller, Delete, Get, Header, HttpCode, Param, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { requireScope } from '../access/require-scope.ts';
import { Caller, Requires } from '../access/requires.ts';
import { sendFile } from '../files/send-file.ts';
import { Describes, Topic } from '../openapi/describes.ts';
import { ThreadKeeper } from '../threads/thread-keeper.ts';
import { ShareKeeper } from './share-keeper.ts';

@Controller()
@Topic('Export and sharing')
export class SharesController {
  constructor(
    private readonly store: Store,
    private readonly threads: ThreadKeeper,
    private readonly shares: ShareKeeper,
  ) {}

  @Post('threads/:id/shares')
  @Requires('chat')
  @Describes('Make a link to a thread', {
    note: 'It shows the current branch up to its last finished answer, and nothing that comes later.',
    statuses: { 200: 'The link that already shows just that.', 201: 'The new link.' },
    errors: { 409: ['empty', 'temporary'], 410: ['retired'] },
  })
  async create(
    @Caller() caller: Me,
    @Param('id') id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ShareLink> {
    const { share, isNew } = await this.shares.create(caller, await this.threads.own(caller, id));
    reply.code(isNew ? 201 : 200);
    return share;
  }

  @Get('threads/:id/shares')
  @Requires('chat')
  @Describes("List a thread's links")
  async listOfThread(
    @Caller() caller: Me,
    @Param('id') id: string,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<Page<ShareLink>> {
    const thread = await this.threads.own(caller, id);
    return this.shares.list(caller, page, thread.id);
  }

  @Get('shares')
  @Requires('sign-in')
  @Describes("List the caller's links")
  list(
    @Caller() caller: Me,
    @Query({ schema: pageQuerySchema }) page: PageQuery,
  ): Promise<Page<ShareLink>> {
    requireScope(caller, 'chat');
    return this.shares.list(caller, page);
  }

  @Get('shares/:id')
  @Requires('chat')
  @Describes('Read a shared thread')
  @Header('cache-control', 'private, no-store')
  read(@Caller() caller: Me, @Param('id') id: string): Promise<SharedThread> {
    return this.shares.read(caller, id);
  }

  @Get('shares/:id/pictures/:fileId')
  @Requires('chat')
  @Describes('Download a picture of a shared thread', { media: '*/*' })
  async picture(
    @Caller() caller: Me,
    @Param('id') id: string,
    @Param('fileId') fileId: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const file = await this.shares.picture(caller, id, fileId);
    await sendFile(reply, file, this.store.blobs.stream(file));
  }

  @Delete('shares/:id')
  @Requires('sign-in')
  @Describes('Revoke a link')
  @HttpCode(204)
  revoke(@Caller() caller: Me, @Param('id') id: string): Promise<void> {
    requireScope(caller, 'chat');
    return this.shares.revoke(caller, id);
  }
}
