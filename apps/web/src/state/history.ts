import {
  hasUnread,
  turnText,
  type Capstan,
  type Feedback,
  type Interrupt,
  type NumberedEvent,
  type Thread,
} from '@capstan/client';
import { createStore } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { describeError, isGone } from '../api/errors.ts';
import { coalesce } from './coalesce.ts';
import { isPaused, isRunning, mergeExchanges, withEvents, type Exchange } from './exchange.ts';
import { inBatches } from './in-batches.ts';
import { reaches, readBack, withEnd, type Stretch } from './read-back.ts';
import {
  fetchInterrupts,
  lacksInterrupt,
  mayChange,
  type InterruptsClient,
  type ThreadInterrupts,
} from './thread-interrupts.ts';

// Drawing an answer takes longer as it grows, so a long one is drawn less often.
const SHORTEST_PAUSE_MS = 30;
const LONGEST_PAUSE_MS = 1000;
const CHARACTERS_PER_PAUSE_MS = 500;

export type HistoryClient = Pick<
  Capstan,
  'getThread' | 'markThreadRead' | 'listMessages' | 'follow' | 'switchBranch'
> & {
  interrupts: InterruptsClient;
};

export interface HistoryState extends ThreadInterrupts, Stretch {
  phase: 'loading' | 'ready' | 'failed' | 'gone';
  /** Why the phase is `failed`. */
  error?: string;
  thread?: Thread;
}

/** The end of a thread as the server holds it, kept up to date for as long as it is watched. */
export class History {
  readonly store = createStore<HistoryState>(() => ({
    phase: 'ready',
    exchanges: [],
    earlier: null,
    interrupts: [],
    allowedTools: [],
  }));
  readonly #client: HistoryClient;
  /** A turn has parked a call, paused or ended, or the thread has been read. */
  readonly #onActivity: () => void;
  #threadId: string | undefined;
  /** The version of the thread whose messages were last fetched. */
  #fetchedVersion: string | undefined;
  #watched = false;
  #isBehind = false;
  #stream: { turnId: string; connection: AbortController } | undefined;

  constructor(client: HistoryClient, threadId: string | undefined, onActivity: () => void) {
    this.#client = client;
    this.#threadId = threadId;
    this.#onActivity = onActivity;
    if (threadId) this.store.setState({ phase: 'loading' });
  }

  get threadId(): string | undefined {
    return this.#threadId;
  }

  /** Whether the latest refresh failed. */
  get isBehind(): boolean {
    return this.#isBehind;
  }

  get running(): Exchange | undefined {
    return this.store.getState().exchanges.findLast(isRunning);
  }

  /** The turn that can be stopped. A later message has cancelled any paused one before it. */
  get active(): Exchange | undefined {
    const last = this.store.getState().exchanges.at(-1);
    return last && isPaused(last) ? last : this.running;
  }

  /** The question that the composer answers: the oldest open one of the active turn. */
  get openQuestion(): (Interrupt & { kind: 'question' }) | undefined {
    return this.#awaited.find((interrupt) => interrupt.kind === 'question');
  }

  /** Whether the active turn waits only for the program that sent its message, and for no person. */
  get awaitsCaller(): boolean {
    const awaited = this.#awaited;
    return awaited.length > 0 && awaited.every(({ kind }) => kind === 'client_tool');
  }

  get #awaited(): Interrupt[] {
    const activeId = this.active?.turnId;
    const { interrupts } = this.store.getState();
    return interrupts.filter(({ status, turnId }) => status === 'open' && turnId === activeId);
  }

  /** Gives a new chat the thread that was just made for it. */
  begin(thread: Thread): void {
    this.#threadId = thread.id;
    this.store.setState({ thread });
  }

  add(exchange: Exchange): void {
    this.store.setState(({ exchanges }) => ({ exchanges: mergeExchanges([exchange], exchanges) }));
    this.#followRunningTurn();
  }

  /** The server no longer lists a deleted file with its message. */
  forgetFile(path: string): void {
    const without = (exchange: Exchange): Exchange => {
      const files = exchange.files.filter((file) => file.path !== path);
      return files.length < exchange.files.length ? { ...exchange, files } : exchange;
    };
    this.store.setState(({ exchanges }) => ({ exchanges: exchanges.map(without) }));
  }

  setFeedback(turnId: string, feedback: Feedback | undefined): void {
    this.store.setState(({ exchanges }) => ({
      exchanges: exchanges.map((each) => (each.turnId === turnId ? { ...each, feedback } : each)),
    }));
  }

  markGone(): void {
    this.store.setState({
      phase: 'gone',
      exchanges: [],
      earlier: null,
      interrupts: [],
      allowedTools: [],
    });
    this.#followRunningTurn();
  }

  /**
   * A browser opens six connections to an origin over HTTP/1.1, for all its tabs together. So only
   * a watched thread holds a stream, and any other catches up from its last event when it returns.
   */
  setWatched(watched: boolean): void {
    this.#watched = watched;
    this.#followRunningTurn();
    if (watched) void this.refresh();
  }

  /** Costs one small request when nothing has changed. */
  readonly refresh = coalesce(async () => {
    this.#isBehind = false;
    if (!this.#threadId || this.store.getState().phase === 'gone') return;
    try {
      const thread = await this.#client.getThread(this.#threadId);
      await this.#catchUp(thread);
      this.#followRunningTurn();
      if (hasUnread(thread) && this.#watched) await this.#markRead(thread);
    } catch (error) {
      const { phase } = this.store.getState();
      this.#isBehind = true;
      if (isGone(error)) this.markGone();
      else if (phase === 'loading' || phase === 'failed') {
        this.store.setState({ phase: 'failed', error: describeError(error) });
      }
    }
  });

  /** Shows the branch that a turn is on. */
  async switchTo(turnId: string): Promise<void> {
    if (!this.#threadId) return;
    await this.#client.switchBranch(this.#threadId, turnId).finally(this.refresh);
  }

  /** Adds a page of earlier turns, or as many as it takes until one is enough. */
  async loadEarlier(isEnough: (page: Exchange[]) => boolean = () => true): Promise<void> {
    const { earlier, exchanges } = this.store.getState();
    if (!this.#threadId || !earlier) return;
    const loaded = await this.#readBack(this.#threadId, earlier, isEnough);
    const held = this.store.getState();
    // They lead up to the first turn that was held, which another load or branch may have displaced.
    if (held.exchanges[0]?.turnId !== exchanges[0]?.turnId) return;
    this.store.setState({ ...loaded, exchanges: [...loaded.exchanges, ...held.exchanges] });
  }

  #readBack(
    threadId: string,
    from: string | null,
    isEnough: (page: Exchange[]) => boolean,
  ): Promise<Stretch> {
    return readBack(
      (page) => this.#client.listMessages(threadId, { ...page, order: 'newest' }),
      from,
      isEnough,
    );
  }

  async #catchUp(thread: Thread): Promise<void> {
    const threadId = thread.id;
    const known = this.store.getState();
    const stale =
      versionOf(thread, known) !== this.#fetchedVersion ||
      lacksInterrupt(known) ||
      mayChange(known, new Date());
    if (!stale) return shallow(thread, known.thread) ? undefined : this.store.setState({ thread });

    const asked = await fetchInterrupts(this.#client.interrupts, threadId);
    const version = versionOf(thread, asked);
    const end =
      version === this.#fetchedVersion
        ? undefined
        : await this.#readBack(threadId, null, reaches(known.exchanges));
    const held = this.store.getState();
    if (held.phase === 'gone') return;
    this.#fetchedVersion = version;
    this.store.setState({
      ...asked,
      ...(end && withEnd(held, end, known.exchanges)),
      phase: 'ready',
      thread,
    });
    // This can end a turn on screen before its stream does.
    if (known.thread?.activeTurnId && !thread.activeTurnId) this.#onActivity();
  }

  async #markRead({ id }: Thread): Promise<void> {
    await this.#client.markThreadRead(id);
    this.#onActivity();
  }

  #followRunningTurn(): void {
    const wanted = this.#watched ? this.running : undefined;
    if (wanted?.turnId === this.#stream?.turnId) return;
    this.#stream?.connection.abort();
    this.#stream = wanted && { turnId: wanted.turnId, connection: new AbortController() };
    if (wanted && this.#stream) void this.#follow(wanted, this.#stream.connection);
  }

  async #follow({ turnId, lastEventId }: Exchange, connection: AbortController): Promise<void> {
    const { signal } = connection;
    const wasRead = await inBatches(
      this.#client.follow(turnId, { after: lastEventId, signal }),
      () => this.#pauseMs(),
      (events) => this.#take(turnId, events),
    ).then(
      () => true,
      () => false,
    );
    if (signal.aborted) return;
    if (wasRead) this.#onActivity();
    // The stored messages tell the rest: the spend, an answer that came at once, or all that an
    // expired log held. The stream keeps its place meanwhile, so a refused log is not asked in a loop.
    this.#fetchedVersion = undefined;
    await this.refresh();
    if (signal.aborted) return;
    this.#stream = undefined;
    if (wasRead) this.#followRunningTurn();
  }

  #take(turnId: string, events: NumberedEvent[]): void {
    this.store.setState(({ exchanges }) => ({
      exchanges: exchanges.map((each) =>
        each.turnId === turnId ? withEvents(each, events) : each,
      ),
    }));
    if (!lacksInterrupt(this.store.getState())) return;
    this.#onActivity();
    void this.refresh();
  }

  #pauseMs(): number {
    const length = this.running ? turnText(this.running.transcript).length : 0;
    return Math.min(SHORTEST_PAUSE_MS + length / CHARACTERS_PER_PAUSE_MS, LONGEST_PAUSE_MS);
  }
}

/** Changes with the branch, when a turn begins or ends, and when an answer may have set a paused one running. */
function versionOf(thread: Thread, { interrupts }: ThreadInterrupts): string {
  return [
    thread.updatedAt,
    thread.activeTurnId,
    thread.headTurnId,
    ...interrupts.map(({ status }) => status),
  ].join();
}
