import { Module } from '@nestjs/common';
import { WebhookKeeper } from './webhook-keeper.ts';
import { WebhookRounds } from './webhook-rounds.ts';
import { WebhooksController } from './webhooks.controller.ts';

@Module({ controllers: [WebhooksController], providers: [WebhookKeeper, WebhookRounds] })
export class WebhooksModule {}
