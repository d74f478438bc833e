import {
  TEST_CONNECTION,
  type ConnectionReport,
  type ConnectionTest,
  type ProviderReport,
  type Settings,
  type StoredSecret,
} from '@capstan/contracts';
import { addressOf, suggestProfiles } from '@capstan/models';
import { Bus, SecretError, Secrets, SETTINGS } from '@capstan/service';
import { Store } from '@capstan/store';
import { Inject, Injectable } from '@nestjs/common';
import { invalid, unavailable } from '../http/problem.ts';
import { ProviderKeys } from './provider-keys.ts';

// The provider's silence should be reported as such, before the request itself times out.
const PROVIDER_SHARE = 0.8;
const PRODUCER_SHARE = 0.9;

@Injectable()
export class ConnectionTester {
  constructor(
    private readonly store: Store,
    private readonly bus: Bus,
    private readonly secrets: Secrets,
    private readonly keys: ProviderKeys,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async test(test: ConnectionTest): Promise<ProviderReport> {
    const { kind = 'openai-compatible', model } = test;
    const baseUrl = addressOf({ ...test, kind });
    if (!baseUrl) throw invalid(`baseUrl: is needed for a provider that is ${kind}`);
    const requestMs = this.settings.CAPSTAN_REQUEST_TIMEOUT_SECONDS * 1000;
    const timeoutMs = Math.ceil(requestMs * PROVIDER_SHARE);

    let report: ConnectionReport;
    try {
      const key = await this.#keyFor(test, baseUrl);
      const request = { kind, baseUrl, model, apiKey: key && this.keys.seal(key), timeoutMs };
      report = await this.bus
        .request(TEST_CONNECTION, request, requestMs * PRODUCER_SHARE)
        .catch(() => {
          throw unavailable('No turn producer answered, so the provider was not tried. Try again.');
        });
    } catch (error) {
      if (!(error instanceof SecretError)) throw error;
      report = { ok: false, models: [], error: error.message };
    }
    const offer = { kind, baseUrl, models: report.models, chosen: model };
    return { ...report, profiles: report.ok ? suggestProfiles(offer) : [] };
  }

  /** A stored key goes only to the address that it was given for. */
  async #keyFor(
    { apiKey, provider }: ConnectionTest,
    baseUrl: string,
  ): Promise<StoredSecret | undefined> {
    if (apiKey !== undefined) return apiKey ? this.secrets.seal(apiKey) : undefined;
    const { providers } = await this.store.catalogue.read();
    return providers.find((entry) => entry.name === provider && addressOf(entry) === baseUrl)
      ?.apiKey;
  }
}
