import type { Me } from '@capstan/client';
import { ArrowRight, Keyboard, Monitor, Moon, Settings2, Sun } from 'lucide-react';
import { adminTabsFor } from '../admin/tabs.ts';
import { chatCommands, newChatCommands } from './chat-commands.ts';
import type { Command, CommandGroup, Surroundings } from './command.ts';
import { showOverlay } from './overlay.ts';
import { SHORTCUTS } from './shortcuts.ts';

interface Destination {
  path: string;
  title: string;
  words?: string;
  /** Any one of them. Default: `chat`. */
  needs?: Me['permissions'];
}

const PAGES: Destination[] = [
  { path: '/threads', title: 'All chats', words: 'search archive' },
  { path: '/inbox', title: 'Inbox', words: 'approvals questions' },
  { path: '/agents', title: 'Agents' },
  { path: '/skills', title: 'Skills' },
  { path: '/reports', title: 'Reports' },
  { path: '/connections', title: 'Connections' },
  { path: '/schedules', title: 'Schedules', needs: ['schedules.create', 'schedules.read'] },
  { path: '/memory', title: 'Memory', words: 'facts' },
  { path: '/preferences', title: 'Personal instructions', words: 'starters settings' },
  { path: '/transfer', title: 'Import and export', words: 'chatgpt' },
  { path: '/shared', title: 'Shared links', words: 'revoke' },
  { path: '/allowances', title: 'Allowances', words: 'spend budget' },
  { path: '/webhooks', title: 'Webhooks' },
  { path: '/setup', title: 'Connect a model', needs: ['config.manage'] },
];

const THEMES = [
  { theme: 'light', title: 'Light theme', icon: Sun },
  { theme: 'dark', title: 'Dark theme', icon: Moon },
  { theme: 'system', title: 'System theme', icon: Monitor },
];

const HELP: Command = {
  title: SHORTCUTS.help.title,
  icon: Keyboard,
  words: 'help',
  shortcut: SHORTCUTS.help,
  run: () => showOverlay({ kind: 'shortcuts' }),
};

/** All that this person can do at this moment. The palette and the shortcuts both run these. */
export function allCommands(surroundings: Surroundings): CommandGroup[] {
  const { workspace, go, setTheme } = surroundings;
  const leadingTo = (
    { path, title, words }: Omit<Destination, 'needs'>,
    icon = ArrowRight,
  ): Command => ({
    title,
    words,
    icon,
    run: () => go(path),
  });
  const pages = PAGES.filter(({ needs = ['chat'] }) => needs.some((one) => workspace.may(one)));
  const themes = THEMES.map(({ theme, ...look }) => ({
    ...look,
    words: 'mode',
    run: () => setTheme(theme),
  }));
  return [
    { title: 'Start', items: newChatCommands(surroundings) },
    { title: 'This chat', items: chatCommands(surroundings) },
    { title: 'Go to', items: pages.map((page) => leadingTo(page)) },
    {
      title: 'Administration',
      items: adminTabsFor(workspace.me).map((tab) => leadingTo(tab, Settings2)),
    },
    { title: 'Preferences', items: [...themes, HELP] },
  ];
}
