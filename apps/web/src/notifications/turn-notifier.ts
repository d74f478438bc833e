import { hasUnread, type Capstan, type Thread, type Turn } from '@capstan/client';
import { openChat } from '../shell/chat-route.ts';
import { threadName } from '../shell/thread-name.ts';
import type { BrowserChoices } from '../state/browser-choices.ts';
import { LONG_TURN_MS, notifies } from './permission.ts';

// The time that a tab which shows the thread gets to mark it as read.
const READING_MS = 2000;

const NEWS: Partial<Record<Turn['status'], string>> = {
  completed: 'The answer is ready.',
  partial: 'The answer is ready, but it is not complete.',
  failed: 'The answer failed.',
  paused: 'It is waiting for you.',
};

interface Tab {
  client: Pick<Capstan, 'getThread' | 'getTurn'>;
  browserChoices: BrowserChoices;
  /** Whether this tab is the one that holds the browser's stream. */
  speaksForAll(): boolean;
  shows(threadId: string): boolean;
}

/** Tells the person when a long turn has come to rest while they were not looking. */
export class TurnNotifier {
  readonly #tab: Tab;

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  compare(before: Thread[], now: Thread[]): void {
    if (!notifies(this.#tab.browserChoices.store.getState().notify)) return;
    for (const { id, status, activeTurnId } of before) {
      const thread = status === 'running' && now.find((other) => other.id === id);
      if (!thread || thread.status === 'running' || !activeTurnId) continue;
      // The list has the news too, so a failure here loses nothing.
      this.#notify(thread, activeTurnId).catch(() => {});
    }
  }

  async #notify(thread: Thread, turnId: string): Promise<void> {
    if (!(await this.#isMissed(thread.id))) return;
    const { status, createdAt, endedAt } = await this.#tab.client.getTurn(turnId);
    const tookMs = (endedAt ? Date.parse(endedAt) : Date.now()) - Date.parse(createdAt);
    const body = NEWS[thread.status === 'waiting' ? 'paused' : status];
    if (!body || tookMs < LONG_TURN_MS || thread.status === 'awaiting_caller') return;
    const notification = new Notification(threadName(thread), { body, tag: `${turnId}/${status}` });
    notification.addEventListener('click', () => {
      window.focus();
      openChat(thread.id);
      notification.close();
    });
  }

  async #isMissed(threadId: string): Promise<boolean> {
    // A window behind another program's still marks its chat as read, so it speaks for itself.
    if (this.#tab.shows(threadId)) return !document.hasFocus();
    if (!this.#tab.speaksForAll()) return false;
    await new Promise((resolve) => setTimeout(resolve, READING_MS));
    return hasUnread(await this.#tab.client.getThread(threadId));
  }
}
