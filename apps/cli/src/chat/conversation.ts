import {
  allPages,
  FIRST_AGENT,
  isRefusal,
  type AgentRef,
  type Capstan,
  type SendOptions,
} from '@capstan/client';
import { pickAgent } from '../agents/pick-agent.ts';

/** One thread, which exists only once its first message may have been admitted. */
export class Conversation {
  readonly agent: AgentRef;
  threadId: string | undefined;
  readonly #client: Capstan;

  private constructor(client: Capstan, agent: AgentRef, threadId?: string) {
    this.#client = client;
    this.agent = agent;
    this.threadId = threadId;
  }

  static async open(
    client: Capstan,
    { agent = FIRST_AGENT, thread }: { agent?: string; thread?: string },
  ): Promise<Conversation> {
    if (thread === undefined) {
      const agents = await allPages((page) => client.listAgents(page));
      return new Conversation(client, pickAgent(agent, agents, '--agent'));
    }
    const { id, agentId, agent: name } = await client.getThread(thread);
    return new Conversation(client, { id: agentId, name }, id);
  }

  async send(message: string, options: SendOptions): Promise<{ threadId: string; turnId: string }> {
    const isFirst = this.threadId === undefined;
    const threadId = (this.threadId ??= (await this.#client.createThread(this.agent.id)).id);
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
