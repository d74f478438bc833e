import {
  allPages,
  FIRST_AGENT,
  isRefusal,
  type Capstan,
  type SendOptions,
  type Thread,
} from '@capstan/client';

/** One thread, which exists only once its first message may have been admitted. */
export class Conversation {
  readonly agent: string;
  threadId: string | undefined;
  readonly #client: Capstan;

  private constructor(client: Capstan, { agent, id }: Pick<Thread, 'agent'> & Partial<Thread>) {
    this.#client = client;
    this.agent = agent;
    this.threadId = id;
  }

  static async open(
    client: Capstan,
    { agent, thread }: { agent?: string; thread?: string },
  ): Promise<Conversation> {
    if (thread !== undefined) return new Conversation(client, await client.getThread(thread));
    const names = (await allPages((page) => client.listAgents(page))).map(({ name }) => name);
    const chosen = agent ?? FIRST_AGENT;
    if (names.includes(chosen)) return new Conversation(client, { agent: chosen });
    throw new Error(`There is no agent "${chosen}". Give --agent one of: ${names.join(', ')}.`);
  }

  async send(message: string, options: SendOptions): Promise<{ threadId: string; turnId: string }> {
    const isFirst = this.threadId === undefined;
    const threadId = (this.threadId ??= (await this.#client.createThread(this.agent)).id);
    try {
      const { turnId } = await this.#client.send(threadId, message, options);
      return { threadId, turnId };
    } catch (error) {
      if (isFirst && isRefusal(error)) {
        this.threadId = undefined;
        // The refusal is what the person needs to hear, even if the empty thread stays.
        await this.#client.deleteThread(threadId).catch(() => {});
      }
      throw error;
    }
  }
}
