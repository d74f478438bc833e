import {
  allPages,
  EMPTY_TRANSCRIPT,
  FIRST_AGENT,
  isRefusal,
  reduceEvent,
  type Capstan,
  type SendOptions,
  type Thread,
  type TurnStatus,
} from '@capstan/client';
import type { Pause } from './pause.ts';
import type { TurnView } from './turn-view.ts';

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

  async send(message: string, options: SendOptions): Promise<string> {
    const isFirst = this.threadId === undefined;
    const threadId = (this.threadId ??= (await this.#client.createThread(this.agent)).id);
    try {
      return (await this.#client.send(threadId, message, options)).turnId;
    } catch (error) {
      if (isFirst && isRefusal(error)) {
        this.threadId = undefined;
        // The refusal is what the person needs to hear, even if the empty thread stays.
        await this.#client.deleteThread(threadId).catch(() => {});
      }
      throw error;
    }
  }

  async activeTurnId(): Promise<string | undefined> {
    return this.threadId && (await this.#client.getActiveTurn(this.threadId))?.id;
  }

  /**
   * Shows a turn to its end, or to a pause that is left unanswered. `stop` cancels it, also if it
   * aborted before the id was known.
   */
  async show(turnId: string, view: TurnView, pause: Pause, stop: AbortSignal): Promise<TurnStatus> {
    let cancelled: Promise<boolean> | undefined;
    const cancel = (): void => {
      cancelled = this.#cancel(turnId, view);
    };
    if (stop.aborted) cancel();
    stop.addEventListener('abort', cancel);

    let transcript = EMPTY_TRANSCRIPT;
    let after = 0;
    do {
      for await (const { id, event } of this.#client.follow(turnId, { after })) {
        after = id;
        transcript = reduceEvent(transcript, event);
        view.update(transcript);
      }
    } while (
      transcript.status === 'paused' &&
      (await pause.attend(turnId, stop)) &&
      (await cancelled) !== false
    );
    view.finish(transcript);
    return transcript.status;
  }

  async #cancel(turnId: string, view: TurnView): Promise<boolean> {
    try {
      await this.#client.cancelTurn(turnId);
      return true;
    } catch (error) {
      const { message } = error as Error;
      view.remark(`The turn was not stopped. ${message} Ctrl-C again leaves it running.`);
      return false;
    }
  }
}
