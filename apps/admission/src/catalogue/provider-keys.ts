import type { ProfileSnapshot, StoredSecret } from '@capstan/contracts';
import { SecretError, Secrets } from '@capstan/service';
import { Injectable } from '@nestjs/common';

/**
 * Reads providers' keys from this service's environment and seals them, so that no worker consults
 * its own. Sealing throws a `SecretError` if a variable is not set.
 */
@Injectable()
export class ProviderKeys {
  // One ciphertext for all turns, which a rotation can then replace in one statement.
  readonly #sealed = new Map<string, StoredSecret>();

  constructor(private readonly secrets: Secrets) {}

  seal(key: StoredSecret): StoredSecret {
    if ('sealed' in key) return key;
    const sealed = this.#sealed.get(key.env) ?? this.secrets.seal(this.secrets.reveal(key));
    this.#sealed.set(key.env, sealed);
    return sealed;
  }

  /** Why a message that needs this key would be refused, if it would. */
  problemWith(key: StoredSecret | undefined): string | undefined {
    if (!key || 'sealed' in key) return undefined;
    try {
      this.seal(key);
      return undefined;
    } catch (error) {
      if (!(error instanceof SecretError)) throw error;
      return `the variable ${key.env}, which should hold its provider's key, is not set`;
    }
  }

  sealIn(snapshot: ProfileSnapshot): ProfileSnapshot {
    const models = { ...snapshot.models };
    for (const [reference, model] of Object.entries(models)) {
      if (model.apiKey) models[reference] = { ...model, apiKey: this.seal(model.apiKey) };
    }
    return { ...snapshot, models };
  }
}
