import { setTimeout as sleep } from 'node:timers/promises';
import {
  configDocumentSchema,
  describeIssues,
  type ProviderConfig,
  type Settings,
} from '@capstan/contracts';
import {
  addressOf,
  awaitsModels,
  configFromEnvironment,
  entriesFromModelList,
  firstEntries,
  testConnection,
} from '@capstan/models';
import { LOGGER, Secrets, SETTINGS, type Logger } from '@capstan/service';
import { Store, throughOutages } from '@capstan/store';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';

// Long enough for the first page to show a working provider's profiles. A slower one's come later.
const START_WAIT_MS = 2000;
const LIST_TIMEOUT_MS = 30_000;

/** Turns provider keys in the environment into configuration, where that overwrites nothing. */
@Injectable()
export class EnvironmentProviders implements OnModuleInit {
  constructor(
    private readonly store: Store,
    private readonly secrets: Secrets,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async onModuleInit(): Promise<void> {
    const found = configFromEnvironment(process.env, this.settings.CAPSTAN_MODEL);
    if (!found) return;
    const parsed = configDocumentSchema.safeParse(found);
    if (!parsed.success) {
      const issues = describeIssues(parsed.error.issues);
      this.logger.warn(`Ignored the provider in the environment: ${issues}`);
      return;
    }
    const { profiles } = parsed.data;
    const providers = parsed.data.providers.map((provider) =>
      Object.assign(provider, {
        apiKey: provider.apiKey ? this.secrets.seal(provider.apiKey) : undefined,
      }),
    );
    await throughOutages(() =>
      this.store.catalogue.update((current, removed) =>
        firstEntries(current, removed, { providers, profiles }),
      ),
    );
    const listings = providers.map((provider) =>
      this.#addProfiles(provider, profiles[0]?.model).catch((error: unknown) => {
        const outcome = 'so its profiles wait for the next start';
        this.logger.warn(
          `The models of ${provider.name} were not listed, ${outcome}. ${String(error)}`,
        );
      }),
    );
    await Promise.race([Promise.all(listings), sleep(START_WAIT_MS, undefined, { ref: false })]);
  }

  async #addProfiles(provider: ProviderConfig, defaultModel: string | undefined): Promise<void> {
    const baseUrl = addressOf(provider);
    if (!baseUrl || !awaitsModels(await this.store.catalogue.read(), provider)) return;
    const apiKey = provider.apiKey && this.secrets.reveal(provider.apiKey);
    const { ok, models, error } = await testConnection(
      { kind: provider.kind, baseUrl, apiKey },
      AbortSignal.timeout(LIST_TIMEOUT_MS),
    );
    if (!ok) throw new Error(error);
    const isChosen = Boolean(this.settings.CAPSTAN_MODEL?.trim());
    await this.store.catalogue.update((current, removed) =>
      entriesFromModelList(current, removed, { provider, models, defaultModel, isChosen }),
    );
  }
}
