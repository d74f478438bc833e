import { isRefusal, type Capstan, type Thread } from '@capstan/client';

type Client = Pick<Capstan, 'createThread' | 'listThreads'>;

/** Makes threads. When a response is lost, it takes up the thread that may have been made anyway. */
export class ThreadMaker {
  readonly #client: Client;
  readonly #listed: () => Thread[];
  /** By agent, the ids that were listed before a request whose result is still not known. */
  readonly #unclear = new Map<string, Set<string>>();

  constructor(client: Client, listed: () => Thread[]) {
    this.#client = client;
    this.#listed = listed;
  }

  async make(agent: string): Promise<Thread> {
    const thread = (await this.#findStray(agent)) ?? (await this.#create(agent));
    this.#unclear.delete(agent);
    return thread;
  }

  async #create(agent: string): Promise<Thread> {
    const before = new Set(this.#listed().map(({ id }) => id));
    try {
      return await this.#client.createThread(agent);
    } catch (error) {
      if (isRefusal(error)) throw error;
      this.#unclear.set(agent, before);
      const stray = await this.#findStray(agent);
      if (!stray) throw error;
      return stray;
    }
  }

  async #findStray(agent: string): Promise<Thread | undefined> {
    const before = this.#unclear.get(agent);
    if (!before) return undefined;
    const { items } = await this.#client.listThreads({ limit: 10 });
    return items.find(
      (thread) => thread.agentId === agent && !thread.title && !before.has(thread.id),
    );
  }
}
