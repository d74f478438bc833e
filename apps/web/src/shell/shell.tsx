'use client';

import { hasUnread } from '@capstan/client';
import { PanelLeft } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { createContext, use, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Commands } from '../commands/commands.tsx';
import { useInboxCount } from '../inbox/use-inbox-count.ts';
import { useWorkspace } from '../session/session.tsx';
import { Badge } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { Drawer } from '../ui/dialog.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { threadIdIn } from './chat-route.ts';
import { Sidebar } from './sidebar.tsx';
import { SkipLink } from './skip-link.tsx';

const OpenDrawerContext = createContext(() => {});

/** The frame of every signed-in page: a sidebar, which is a drawer on a narrow screen. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const [drawerOpen, setDrawerOpen] = useState(false);
  return (
    <div className="isolate flex h-dvh overflow-hidden">
      <SkipLink />
      <div className="w-66 shrink-0 border-e max-md:hidden">
        <Sidebar />
      </div>
      <Drawer label="Sidebar" open={drawerOpen} onOpenChange={setDrawerOpen}>
        <Sidebar onLeave={() => setDrawerOpen(false)} />
      </Drawer>
      <main id="content" tabIndex={-1} className="flex min-w-0 flex-1 flex-col outline-none">
        <OpenDrawerContext value={() => setDrawerOpen(true)}>{children}</OpenDrawerContext>
      </main>
      <Commands />
    </div>
  );
}

interface PageHeaderProps {
  title: string;
  /** The part of the page that is on show. */
  section?: string;
  children?: ReactNode;
}

/** A page's top bar. It also names the browser's tab. */
export function PageHeader({ title, section, children }: PageHeaderProps): ReactNode {
  const openDrawer = use(OpenDrawerContext);
  const { threads } = useWorkspace();
  const anyWaits = useInboxCount() !== undefined;
  const currentId = threadIdIn(usePathname());
  const anyUnread = useStore(threads.store, (list) =>
    list.threads?.some((thread) => hasUnread(thread) && thread.id !== currentId),
  );
  const offline = useStore(threads.store, ({ error }) => error !== undefined);
  return (
    <header className="flex h-13 shrink-0 items-center gap-2 px-2 md:px-5">
      <title>{`${section ?? title} · Capstan`}</title>
      <div className="relative flex md:hidden">
        <IconButton icon={PanelLeft} label="Open sidebar" onClick={openDrawer} />
        {(anyWaits || anyUnread) && (
          <span
            role="img"
            aria-label={anyWaits ? 'Something waits in your inbox' : 'A chat is unread'}
            className="pointer-events-none absolute end-1 top-1 size-2 rounded-full bg-accent"
          />
        )}
      </div>
      <h1 dir="auto" className="truncate font-medium">
        {title}
      </h1>
      <div className="ms-auto flex shrink-0 items-center gap-2">
        {offline && (
          <Badge tone="warning" role="status">
            <Spinner size={12} />
            Reconnecting
          </Badge>
        )}
        {children}
      </div>
    </header>
  );
}
