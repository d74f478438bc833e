import type { Settings, User, Webhook } from '@capstan/contracts';
import { Secrets, SETTINGS } from '@capstan/service';
import { MAX_WEBHOOKS, Store } from '@capstan/store';
import { newSigningSecret, whyNotAllowed } from '@capstan/webhooks';
import { Inject, Injectable } from '@nestjs/common';
import { found, ProblemError } from '../http/problem.ts';

@Injectable()
export class WebhookKeeper {
  constructor(
    private readonly store: Store,
    private readonly secrets: Secrets,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async create(
    caller: User,
    wanted: Pick<Webhook, 'url' | 'events'>,
  ): Promise<Webhook & { secret: string }> {
    const url = new URL(wanted.url);
    const problem = whyNotAllowed(url, this.settings.CAPSTAN_WEBHOOK_HOSTS);
    if (problem) throw new ProblemError(400, 'host_not_allowed', problem);
    const secret = newSigningSecret();
    const webhook = await this.store.webhooks.create(caller.id, {
      url,
      events: [...new Set(wanted.events)],
      secret: this.secrets.seal(secret),
    });
    if (webhook) return { ...webhook, secret };
    const detail = `You have ${MAX_WEBHOOKS} webhooks, which is the most. Delete one first.`;
    throw new ProblemError(409, 'too_many', detail);
  }

  async own(caller: User, id: string): Promise<Webhook> {
    return found(await this.store.webhooks.find(caller.id, id), 'webhook');
  }
}
