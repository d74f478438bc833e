import {
  BookOpen,
  Bot,
  Cable,
  CalendarClock,
  ChartColumn,
  Inbox,
  Search,
  Settings2,
  SquarePen,
  type LucideIcon,
} from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { adminTabsFor } from '../admin/tabs.ts';
import { PaletteButton } from '../commands/palette-button.tsx';
import { useInboxCount } from '../inbox/use-inbox-count.ts';
import { useWorkspace } from '../session/session.tsx';
import { FilingProvider } from '../threads/filing.tsx';
import { SidebarThreads } from '../threads/sidebar-threads.tsx';
import { Badge } from '../ui/badge.tsx';
import { Logo } from '../ui/logo.tsx';
import { AccountMenu } from './account-menu.tsx';
import { ChatLink } from './chat-link.tsx';
import { isUnder } from './paths.ts';

const ENTRY_CLASS =
  'flex h-8 items-center gap-2.5 rounded-lg px-2.5 font-medium transition-colors hover:bg-wash aria-[current]:bg-wash-strong pointer-coarse:h-10';

/** `onLeave` is called when the person picks somewhere to go. */
export function Sidebar({ onLeave }: { onLeave?: () => void }): ReactNode {
  const workspace = useWorkspace();
  const mayChat = workspace.may('chat');
  const waiting = useInboxCount();
  return (
    <aside className="flex h-full flex-col bg-sunken">
      <div className="flex h-13 shrink-0 items-center gap-2 px-4 text-reading font-semibold tracking-tight">
        <Logo />
        Capstan
        <PaletteButton onClick={onLeave} />
      </div>
      <div className="relative min-h-0 flex-1 scroll-pt-18 overflow-y-auto px-2 pb-2">
        <nav aria-label="Pages" className="contents space-y-px">
          {mayChat && (
            <>
              <div className="sticky top-0 z-1 space-y-px bg-sunken">
                <ChatLink onClick={onLeave} className={ENTRY_CLASS}>
                  <SquarePen size={16} className="text-ink-soft" />
                  New chat
                </ChatLink>
                <Entry path="/threads" exact icon={Search} onClick={onLeave}>
                  Search chats
                </Entry>
              </div>
              <Entry path="/inbox" icon={Inbox} onClick={onLeave}>
                Inbox
                {waiting && (
                  <Badge tone="accent" className="ms-auto tabular-nums">
                    {waiting} <span className="sr-only">waiting</span>
                  </Badge>
                )}
              </Entry>
              <Entry path="/agents" icon={Bot} onClick={onLeave}>
                Agents
              </Entry>
              <Entry path="/skills" icon={BookOpen} onClick={onLeave}>
                Skills
              </Entry>
              <Entry path="/reports" icon={ChartColumn} onClick={onLeave}>
                Reports
              </Entry>
              <Entry path="/connections" icon={Cable} onClick={onLeave}>
                Connections
              </Entry>
            </>
          )}
          {(workspace.may('schedules.create') || workspace.may('schedules.read')) && (
            <Entry path="/schedules" icon={CalendarClock} onClick={onLeave}>
              Schedules
            </Entry>
          )}
          {adminTabsFor(workspace.me).length > 0 && (
            <Entry path="/admin" icon={Settings2} onClick={onLeave}>
              Administration
            </Entry>
          )}
        </nav>
        {mayChat && (
          <nav aria-label="Chats">
            <FilingProvider>
              <SidebarThreads onLeave={onLeave} />
            </FilingProvider>
          </nav>
        )}
      </div>
      <div className="mt-auto border-t p-2">
        <AccountMenu onLeave={onLeave} />
      </div>
    </aside>
  );
}

interface EntryProps {
  path: string;
  /** The pages under it are not its own. */
  exact?: boolean;
  icon: LucideIcon;
  onClick?: () => void;
  children: ReactNode;
}

function Entry({ path, exact, icon: Icon, onClick, children }: EntryProps): ReactNode {
  const pathname = usePathname();
  const current = exact ? pathname === path : isUnder(pathname, path);
  return (
    <Link
      href={path}
      prefetch={false}
      aria-current={current ? 'page' : undefined}
      onClick={onClick}
      className={ENTRY_CLASS}
    >
      <Icon size={16} className="text-ink-soft" />
      {children}
    </Link>
  );
}
