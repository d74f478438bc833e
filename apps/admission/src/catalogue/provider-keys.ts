import type { ProfileSnapshot, StoredSecret } from '@capstan/contracts';
import { Secrets } from '@capstan/service';
import { Injectable } from '@nestjs/common';

/**
 * Reads providers' keys from this service's environment and seals them, so that no worker consults
 * its own. Both methods throw a `SecretError` if a variable is not set.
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

  sealIn(snapshot: ProfileSnapshot): ProfileSnapshot {
    const models = { ...snapshot.models };
    for (const [reference, model] of Object.entries(models)) {
      if (model.apiKey) models[reference] = { ...model, apiKey: this.seal(model.apiKey) };
    }
    return { ...snapshot, models };
  }
}
