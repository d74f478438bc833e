import {
  ArrowDownUp,
  Braces,
  Brain,
  ChevronsUpDown,
  Link2,
  LogOut,
  Monitor,
  Moon,
  Plug,
  Sun,
  UserRoundPen,
  Wallet,
  Webhook,
} from 'lucide-react';
import { useTheme } from 'next-themes';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { describeError } from '../api/errors.ts';
import { NotifyMenuItem } from '../notifications/notify-menu-item.tsx';
import { useWorkspace } from '../session/session.tsx';
import { Callout } from '../ui/callout.tsx';
import { Menu, MenuChoices, MenuItem, MenuSeparator } from '../ui/menu.tsx';

const THEMES = [
  { value: 'light', label: 'Light', Icon: Sun },
  { value: 'dark', label: 'Dark', Icon: Moon },
  { value: 'system', label: 'System', Icon: Monitor },
].map(({ value, label, Icon }) => ({
  value,
  content: (
    <>
      <Icon size={16} />
      {label}
    </>
  ),
}));

export function AccountMenu({ onLeave }: { onLeave?: () => void }): ReactNode {
  const workspace = useWorkspace();
  const { name, role, permissions } = workspace.me;
  const { theme, setTheme } = useTheme();
  const [failure, setFailure] = useState<string>();

  async function signOut(): Promise<void> {
    try {
      await workspace.signOut();
      location.assign('/');
    } catch (error) {
      setFailure(describeError(error));
    }
  }

  const trigger = (
    <button
      type="button"
      className="flex w-full items-center gap-2.5 rounded-lg px-2 py-1.5 text-start transition-colors hover:bg-wash data-popup-open:bg-wash"
    >
      <span className="sr-only">Menu for</span>
      <span
        aria-hidden
        className="grid size-7 shrink-0 place-items-center rounded-full bg-accent-wash text-xs font-semibold text-accent uppercase"
      >
        {Array.from(name)[0]}
      </span>
      <span className="min-w-0 flex-1">
        <span className="block truncate text-small leading-tight font-medium">{name}</span>
        <span className="block text-xs text-ink-faint capitalize">{role}</span>
      </span>
      <ChevronsUpDown size={14} className="text-ink-faint" />
    </button>
  );

  return (
    <div className="flex flex-col gap-2">
      {failure && (
        <Callout tone="danger" title="You are still signed in">
          {failure}
        </Callout>
      )}
      <Menu trigger={trigger} side="top">
        <MenuChoices label="Theme" value={theme} onChange={setTheme} choices={THEMES} />
        <MenuSeparator />
        {permissions.includes('chat') && (
          <>
            <MenuItem render={<Link href="/memory" />} onClick={onLeave}>
              <Brain size={16} />
              Memory
            </MenuItem>
            <MenuItem render={<Link href="/preferences" />} onClick={onLeave}>
              <UserRoundPen size={16} />
              Personal instructions
            </MenuItem>
            <NotifyMenuItem />
            <MenuItem render={<Link href="/transfer" />} onClick={onLeave}>
              <ArrowDownUp size={16} />
              Import and export
            </MenuItem>
            <MenuItem render={<Link href="/shared" />} onClick={onLeave}>
              <Link2 size={16} />
              Shared links
            </MenuItem>
            <MenuItem render={<Link href="/allowances" />} onClick={onLeave}>
              <Wallet size={16} />
              Allowances
            </MenuItem>
            <MenuItem render={<Link href="/webhooks" />} onClick={onLeave}>
              <Webhook size={16} />
              Webhooks
            </MenuItem>
          </>
        )}
        {permissions.includes('config.manage') && (
          <MenuItem render={<Link href="/setup" />} onClick={onLeave}>
            <Plug size={16} />
            Connect a model
          </MenuItem>
        )}
        <MenuItem render={<Link href="/api-reference" prefetch={false} />} onClick={onLeave}>
          <Braces size={16} />
          API reference
        </MenuItem>
        <MenuItem onClick={() => void signOut()}>
          <LogOut size={16} />
          Sign out
        </MenuItem>
      </Menu>
    </div>
  );
}
