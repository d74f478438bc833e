import { publicUrl, type Settings } from '@capstan/contracts';
import { Chores, LOGGER, Secrets, SETTINGS, type Logger } from '@capstan/service';
import { Store } from '@capstan/store';
import { Courier } from '@capstan/webhooks';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';

const PASS_MS = 1000;
const SWEEP_MS = 3_600_000;
const KEPT_DAYS = 7;

/** The periodic pass that sends what is due. */
@Injectable()
export class WebhookRounds implements OnApplicationBootstrap {
  constructor(
    private readonly store: Store,
    private readonly chores: Chores,
    private readonly secrets: Secrets,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    const { store, chores, settings } = this;
    const courier = new Courier({
      store,
      allowedHosts: settings.CAPSTAN_WEBHOOK_HOSTS,
      publicUrl: publicUrl(settings),
      reveal: (secret) => this.secrets.reveal(secret),
    });
    chores.every(PASS_MS, 'notify webhooks', async () => {
      for (const attempt of await courier.sendDue()) {
        attempt.catch((err: unknown) => this.logger.warn({ err }, 'A delivery will be repeated'));
      }
    });
    chores.every(SWEEP_MS, 'sweep deliveries', () => store.webhookDeliveries.sweep(KEPT_DAYS));
  }
}
