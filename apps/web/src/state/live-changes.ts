import type { Capstan, Change } from '@capstan/client';

const REFUSED_RETRY_MS = 4000;
const ROLL_CALL_MS = 2000;
const BETWEEN_ROLL_CALLS_MS = 10_000;

type Message =
  | { kind: 'change'; change: Change }
  /** From the tab that holds the stream. */
  | { kind: 'standing'; isLost: boolean }
  | { kind: 'roll_call' }
  | { kind: 'nudge' };

export interface ChangeListener {
  onChange(change: Change): void;
  /** The stream has broken, and nothing is heard until its next `ready`. */
  onLost(): void;
  /** Another tab has done something in a chat. */
  onNudge(): void;
}

/**
 * The person's changes, through one stream for the whole browser: the tab that has the lock holds it,
 * and passes on what it hears. Without locks, as over plain HTTP, each tab in sight has its own.
 */
export class LiveChanges {
  readonly #client: Pick<Capstan, 'followChanges'>;
  readonly #name: string;
  readonly #listener: ChangeListener;
  #otherTabs: BroadcastChannel | undefined;
  /** This tab's wait for the lock, and then its time with the stream. */
  #claim: AbortController | undefined;
  #heldClaim: AbortSignal | undefined;
  #rollCall: ReturnType<typeof setTimeout> | undefined;
  #hasLocks = 'locks' in navigator;
  #isLost = false;

  constructor(client: Pick<Capstan, 'followChanges'>, userId: string, listener: ChangeListener) {
    this.#client = client;
    this.#name = `capstan/${userId}/changes`;
    this.#listener = listener;
  }

  get isLost(): boolean {
    return this.#isLost;
  }

  get isHolder(): boolean {
    return this.#heldClaim?.aborted === false;
  }

  connect(signal: AbortSignal): void {
    const otherTabs = new BroadcastChannel(this.#name);
    this.#otherTabs = otherTabs;
    otherTabs.addEventListener('message', ({ data }) => this.#hear(data as Message));
    document.addEventListener('visibilitychange', () => this.#onVisibility(), { signal });
    const rollCalls = setInterval(() => this.#callRoll(), BETWEEN_ROLL_CALLS_MS);
    signal.addEventListener('abort', () => {
      this.#claim?.abort();
      clearInterval(rollCalls);
      clearTimeout(this.#rollCall);
      otherTabs.close();
      this.#otherTabs = undefined;
    });
    void this.#contend();
    this.#callRoll();
  }

  nudge(): void {
    this.#post({ kind: 'nudge' });
  }

  #onVisibility(): void {
    if (this.#hasLocks) this.#callRoll();
    else void this.#contend();
  }

  /** A phone suspends a tab some time after it has gone out of sight, and the tab keeps its lock. */
  #callRoll(): void {
    clearTimeout(this.#rollCall);
    if (!this.#hasLocks || document.hidden || this.isHolder) return;
    this.#post({ kind: 'roll_call' });
    this.#rollCall = setTimeout(() => void this.#contend({ steal: true }), ROLL_CALL_MS);
  }

  async #contend({ steal = false } = {}): Promise<void> {
    this.#claim?.abort();
    const { signal } = (this.#claim = new AbortController());
    if (!this.#hasLocks) return document.hidden ? undefined : this.#hold(signal);
    try {
      await navigator.locks.request(this.#name, steal ? { steal } : { signal }, () =>
        this.#hold(signal),
      );
    } catch (error) {
      if (signal.aborted) return;
      // Either the lock was stolen, or the person has blocked the site's storage.
      this.#hasLocks = error instanceof DOMException && error.name === 'AbortError';
      void this.#contend();
    }
  }

  async #hold(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    this.#heldClaim = signal;
    clearTimeout(this.#rollCall);
    const onLost = (): void => this.#share({ kind: 'standing', isLost: true });
    while (!signal.aborted) {
      try {
        for await (const change of this.#client.followChanges({ signal, onLost })) {
          this.#share({ kind: 'change', change });
        }
      } catch {
        if (signal.aborted) return;
        onLost();
        await new Promise((resolve) => setTimeout(resolve, REFUSED_RETRY_MS));
      }
    }
  }

  #share(message: Message): void {
    this.#post(message);
    this.#hear(message);
  }

  #post(message: Message): void {
    this.#otherTabs?.postMessage(message);
  }

  #hear(message: Message): void {
    switch (message.kind) {
      case 'change':
        clearTimeout(this.#rollCall);
        this.#isLost = false;
        return this.#listener.onChange(message.change);
      case 'standing': {
        clearTimeout(this.#rollCall);
        const isNews = message.isLost && !this.#isLost;
        this.#isLost = message.isLost;
        return isNews ? this.#listener.onLost() : undefined;
      }
      case 'roll_call':
        return this.isHolder ? this.#post({ kind: 'standing', isLost: this.#isLost }) : undefined;
      case 'nudge':
        return this.#listener.onNudge();
    }
  }
}
