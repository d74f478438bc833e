import type { Thread } from '@capstan/client';
import {
  Archive,
  Copy,
  FileJson,
  FileText,
  Link2,
  MessageSquareDashed,
  Pin,
  Square,
  SquarePen,
  TextCursorInput,
} from 'lucide-react';
import { answerText } from '../chat/answer/answer-text.ts';
import { chatPath, TEMPORARY_PATH } from '../shell/chat-route.ts';
import type { Workspace } from '../state/workspace.ts';
import { download } from '../transfer/download.ts';
import { copy } from '../ui/copy-button.tsx';
import type { Command, Surroundings } from './command.ts';
import { showOverlay } from './overlay.ts';
import { SHORTCUTS } from './shortcuts.ts';

export function newChatCommands({ workspace, go }: Surroundings): Command[] {
  if (!workspace.may('chat')) return [];
  function begin(): void {
    go(chatPath());
    focusMessage();
  }
  return [
    fromShortcut('newChat', SquarePen, begin),
    {
      title: 'New temporary chat',
      icon: MessageSquareDashed,
      words: 'private incognito',
      run: () => go(TEMPORARY_PATH),
    },
  ];
}

/** What can be done now with the chat on screen. */
export function chatCommands({ workspace }: Surroundings): Command[] {
  const conversation = workspace.onScreen;
  if (!conversation) return [];
  const { thread, exchanges } = conversation.history.store.getState();
  const last = exchanges.at(-1);
  const answer = last && answerText(last.transcript);
  const isBusy = conversation.history.active || conversation.store.getState().pending;

  const commands = [fromShortcut('focusMessage', TextCursorInput, focusMessage)];
  if (isBusy) commands.push(fromShortcut('stop', Square, () => conversation.stop()));
  if (answer) commands.push(fromShortcut('copyAnswer', Copy, () => copyAnswer(answer)));
  if (!thread || thread.temporary || !last) return commands;
  return [...commands, ...filingCommands(workspace, thread), ...leavingCommands(workspace, thread)];
}

function filingCommands(workspace: Workspace, { id, kind, pinned, archived }: Thread): Command[] {
  if (kind === 'run') return [];
  return [
    {
      title: pinned ? 'Unpin this chat' : 'Pin this chat',
      icon: Pin,
      run: () => workspace.updateThread(id, { pinned: !pinned }),
    },
    {
      title: archived ? 'Unarchive this chat' : 'Archive this chat',
      icon: Archive,
      run: () => workspace.updateThread(id, { archived: !archived }),
    },
  ];
}

function leavingCommands({ client: { transfer } }: Workspace, thread: Thread): Command[] {
  return [
    {
      title: 'Share a link',
      icon: Link2,
      run: () => showOverlay({ kind: 'share', threadId: thread.id }),
    },
    {
      title: 'Export as Markdown',
      icon: FileText,
      words: 'download save',
      run: () => download(transfer.exportUrl(thread.id, 'markdown')),
    },
    {
      title: 'Export as JSON',
      icon: FileJson,
      words: 'download save',
      run: () => download(transfer.exportUrl(thread.id, 'json')),
    },
  ];
}

function fromShortcut(
  name: keyof typeof SHORTCUTS,
  icon: Command['icon'],
  run: Command['run'],
): Command {
  return { title: SHORTCUTS[name].title, icon, shortcut: SHORTCUTS[name], run };
}

function focusMessage(): void {
  document.querySelector<HTMLElement>('textarea[aria-label="Message"]')?.focus();
}

async function copyAnswer(answer: string): Promise<void> {
  const text = (await copy(answer)) ? 'Copied the last answer' : 'The browser refused to copy';
  showOverlay({ kind: 'news', text });
}
