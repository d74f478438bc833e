import { isVisibleTo, type Agent, type User } from '@capstan/contracts';
import type { CatalogueEntries } from '../catalogue/catalogue-entries.ts';

/** The roster as it is now. Nothing here is older than the call. */
export class Agents {
  readonly #catalogue: CatalogueEntries;

  constructor(catalogue: CatalogueEntries) {
    this.#catalogue = catalogue;
  }

  /** Whoever may see it. */
  async find(id: string): Promise<Agent | undefined> {
    return (await this.#configured()).find((agent) => agent.id === id);
  }

  async visibleTo(user: User): Promise<Agent[]> {
    return (await this.#configured()).filter((agent) => isVisibleTo(agent, user));
  }

  async #configured(): Promise<Agent[]> {
    const { agents } = await this.#catalogue.read();
    return agents.map((agent) => ({ ...agent, id: agent.name, ownerId: null }));
  }
}
