import {
  allPages,
  TEMPORARY_CHAT_MINUTES,
  type Answer,
  type Capstan,
  type Change,
  type Folder,
  type Interrupt,
  type Me,
  type Preferences,
  type ProfileSummary,
  type Thread,
  type ThreadChange,
} from '@capstan/client';
import { isGone } from '../api/errors.ts';
import { Resource } from '../data/resource.ts';
import { TurnNotifier } from '../notifications/turn-notifier.ts';
import { AgentList } from './agent-list.ts';
import { BrowserChoices } from './browser-choices.ts';
import { Conversation, type ConversationContext } from './conversation.ts';
import { LiveChanges } from './live-changes.ts';
import { Notes } from './notes.ts';
import { TemporaryChat } from './temporary-chat.ts';
import { ThreadList } from './thread-list.ts';
import { ThreadMaker } from './thread-maker.ts';
import { browserStorage, Unsent } from './unsent.ts';

const RETRY_MS = 4000;
const HOP_POLL_MS = 1000;
const KEEP_TEMPORARY_MS = (TEMPORARY_CHAT_MINUTES * 60_000) / 6;

/** All that a signed-in tab knows. Pages come and go; this stays. */
export class Workspace {
  readonly me: Me;
  readonly client: Capstan;
  readonly browserChoices: BrowserChoices;
  readonly threads: ThreadList;
  readonly folders: Resource<Folder[]>;
  readonly agents: AgentList;
  readonly profiles: Resource<ProfileSummary[]>;
  /** All that waits for the person, oldest first. */
  readonly inbox: Resource<Interrupt[]>;
  readonly notes: Notes;
  readonly preferences: Resource<Preferences>;
  readonly #unsent: Unsent;
  readonly #temporary: TemporaryChat;
  readonly #live: LiveChanges;
  readonly #context: ConversationContext;
  readonly #conversations = new Map<string, Conversation>();
  #newChat: Conversation | undefined;
  #newTemporary: Conversation | undefined;
  #onScreen: Conversation | undefined;

  constructor(me: Me, client: Capstan) {
    this.me = me;
    this.client = client;
    this.#unsent = new Unsent(me.id, browserStorage());
    this.#temporary = new TemporaryChat(me.id);
    this.browserChoices = new BrowserChoices(me.id, browserStorage());
    this.threads = new ThreadList(client, this.#unsent, this.browserChoices);
    this.folders = new Resource(() => allPages((page) => client.folders.list(page)));
    this.#live = new LiveChanges(client, me.id, {
      onChange: (change) => this.#take(change),
      onLost: () => this.#refresh(),
      onNudge: () => this.#refreshChats(),
    });
    this.agents = new AgentList(client);
    this.profiles = new Resource(() => allPages((page) => client.profiles.list(page)));
    this.inbox = new Resource(() =>
      allPages((page) => client.interrupts.list({ ...page, status: 'open' })),
    );
    this.preferences = new Resource(() => client.getPreferences());
    this.notes = new Notes(client.schedules);
    const maker = new ThreadMaker(client, () => this.threads.store.getState().threads ?? []);
    this.#context = {
      client,
      createThread: (agent) => maker.make(agent),
      unsent: this.#unsent,
      profiles: this.profiles,
      onCreated: (thread, conversation) => {
        this.#conversations.set(thread.id, conversation);
        this.#newChat = undefined;
        this.threads.add(thread);
      },
      onActivity: () => this.#announce(),
    };
  }

  get onScreen(): Conversation | undefined {
    return this.#onScreen;
  }

  /** Decides only what is shown. The server checks each request itself. */
  may(permission: Me['permissions'][number]): boolean {
    return this.me.permissions.includes(permission);
  }

  /** Without an id, the chat that has no thread yet. */
  conversation(threadId?: string): Conversation {
    if (!threadId) return (this.#newChat ??= new Conversation(this.#context));
    const context = threadId === this.#temporary.threadId ? this.#temporaryContext : this.#context;
    const known = this.#conversations.get(threadId) ?? new Conversation(context, threadId);
    this.#conversations.set(threadId, known);
    return known;
  }

  /** The temporary chat that has no thread yet. */
  newTemporary(): Conversation {
    return (this.#newTemporary ??= new Conversation(this.#temporaryContext));
  }

  /** Keeps a conversation live until the returned function is called. */
  show(conversation: Conversation): () => void {
    this.#onScreen = conversation;
    conversation.history.setWatched(!document.hidden);
    void conversation.handoffs.refresh();
    if (conversation.history.threadId !== this.#temporary.threadId) void this.#leaveTemporary();
    // It may have been made elsewhere, as a copy is.
    const unsubscribe = conversation.history.store.subscribe(({ phase, thread }) => {
      if (thread?.temporary && phase !== 'gone') this.#temporary.hold(thread.id);
    });
    return () => {
      unsubscribe();
      this.#onScreen = undefined;
      conversation.history.setWatched(false);
    };
  }

  /** Keeps up with other tabs and devices until the returned function is called. */
  connect(): () => void {
    if (!this.may('chat')) return () => {};
    const connection = new AbortController();
    const { signal } = connection;
    const timers = [
      setInterval(() => this.#retry(), RETRY_MS),
      setInterval(() => this.#followHops(), HOP_POLL_MS),
      setInterval(() => this.#keepTemporary(), KEEP_TEMPORARY_MS),
    ];
    const notifier = new TurnNotifier({
      client: this.client,
      browserChoices: this.browserChoices,
      speaksForAll: () => this.#live.isHolder,
      shows: (threadId) => !document.hidden && this.#onScreen?.history.threadId === threadId,
    });
    const unsubscribe = this.threads.store.subscribe(({ threads = [] }, before) =>
      notifier.compare(before.threads ?? [], threads),
    );
    window.addEventListener('storage', () => this.browserChoices.reload(), { signal });
    window.addEventListener('online', () => this.#wake(), { signal });
    window.addEventListener('focus', () => this.#wake(), { signal });
    document.addEventListener('visibilitychange', () => this.#wake(), { signal });
    this.#live.connect(signal);
    this.#refreshLists();
    void this.agents.refresh();
    return () => {
      connection.abort();
      for (const timer of timers) clearInterval(timer);
      unsubscribe();
    };
  }

  async updateThread(threadId: string, change: ThreadChange): Promise<void> {
    this.threads.add(await this.client.updateThread(threadId, change));
    // The stream may have told of a later change before this answer came.
    void this.threads.refresh();
    this.#refreshChats(threadId);
  }

  async copyThread(threadId: string): Promise<Thread> {
    const copy = await this.client.copyThread(threadId);
    this.threads.add(copy);
    this.#announce();
    return copy;
  }

  async deleteThread(threadId: string): Promise<void> {
    await this.client.deleteThread(threadId).catch((error: unknown) => {
      if (!isGone(error)) throw error;
    });
    this.#conversations.delete(threadId);
    this.#unsent.forgetThread(threadId);
    this.threads.remove(threadId);
    this.#announce();
  }

  /** Returns once the tab shows what came of it, also when someone else had answered first. */
  async answer({ id, threadId }: Interrupt, answer: Answer): Promise<void> {
    try {
      await this.client.interrupts.answer(id, answer);
    } finally {
      await this.#catchUp(threadId);
    }
  }

  async disallowTool(threadId: string, tool: string): Promise<void> {
    await this.client.interrupts.disallowTool(threadId, tool);
    await this.#catchUp(threadId);
  }

  /** Leaves nothing that the person typed behind in the browser. */
  async signOut(): Promise<void> {
    await this.#leaveTemporary();
    await this.client.auth.signOut();
    this.#unsent.forgetAll();
    this.#temporary.unsent.forgetAll();
    this.#live.nudge();
  }

  async #catchUp(threadId: string | null): Promise<void> {
    this.#live.nudge();
    const conversation = threadId ? this.#conversations.get(threadId) : undefined;
    await Promise.all([this.inbox.refresh(), conversation?.history.refresh()]);
  }

  get #temporaryContext(): ConversationContext {
    return {
      ...this.#context,
      unsent: this.#temporary.unsent,
      createThread: (agent) => this.client.createThread(agent, { temporary: true }),
      onCreated: ({ id }, conversation) => {
        this.#conversations.set(id, conversation);
        this.#newTemporary = undefined;
        this.#temporary.hold(id);
      },
    };
  }

  async #leaveTemporary(): Promise<void> {
    const threadId = this.#temporary.release();
    // If this fails, the server deletes it soon by itself.
    if (threadId) await this.deleteThread(threadId).catch(() => {});
  }

  #keepTemporary(): void {
    const thread = this.#onScreen?.history.store.getState().thread;
    if (thread?.temporary) this.client.markThreadRead(thread.id).catch(() => {});
  }

  #take(change: Change): void {
    switch (change.type) {
      case 'ready':
        this.#refreshLists();
        return this.#refreshChats();
      case 'thread':
        if (change.thread) this.threads.add(change.thread);
        else this.threads.remove(change.threadId);
        return this.#refreshChats(change.threadId);
      case 'folders':
        return void this.folders.refresh();
      case 'inbox':
        if (!document.hidden) this.#refreshInbox();
    }
  }

  #announce(): void {
    if (this.#live.isLost) this.#refreshLists();
    this.#live.nudge();
  }

  #wake(): void {
    this.#onScreen?.history.setWatched(!document.hidden);
    if (document.hidden) return;
    this.#refresh();
    void this.agents.refresh();
  }

  /** Asks nothing of the server while the stream is up and every read has gone well. */
  #retry(): void {
    if (document.hidden) return;
    const lists = [this.threads, this.folders, this.inbox, this.notes.unread];
    const hasFailed = lists.some(({ store }) => store.getState().error !== undefined);
    if (this.#live.isLost || hasFailed) this.#refresh();
    else if (this.#onScreen?.history.isBehind) this.#refreshChats();
    if (this.agents.store.getState().error) void this.agents.refresh();
  }

  #refresh(): void {
    if (document.hidden) return;
    this.#refreshLists();
    this.#refreshChats();
  }

  #refreshLists(): void {
    void this.threads.refresh();
    void this.folders.refresh();
    this.#refreshInbox();
  }

  #refreshInbox(): void {
    void this.inbox.refresh();
    void this.notes.unread.refresh();
  }

  /** All that must be up to date, or of those only one thread's. */
  #refreshChats(threadId?: string): void {
    if (document.hidden) return;
    for (const [id, conversation] of this.#conversations) {
      // A message that was left unclear may turn up, and a Stop may be waiting for it.
      const unclear = conversation.store.getState().pending?.status === 'unclear';
      const matters = unclear || conversation === this.#onScreen;
      if (!matters || id !== (threadId ?? id)) continue;
      void conversation.history.refresh();
      void conversation.queue.listing.refresh();
    }
    // A hop moves on in another thread.
    void this.#onScreen?.handoffs.refresh();
  }

  #followHops(): void {
    const handoffs = this.#onScreen?.handoffs;
    if (handoffs?.isUnderWay && !document.hidden) void handoffs.refresh();
  }
}
