import { useTheme } from 'next-themes';
import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { describeError } from '../api/errors.ts';
import { useWorkspace } from '../session/session.tsx';
import { switchChat } from '../shell/chat-route.ts';
import { ShareDialog } from '../transfer/share-dialog.tsx';
import { allCommands } from './all-commands.ts';
import type { Command, Surroundings } from './command.ts';
import { overlayStore, showOverlay } from './overlay.ts';
import { Palette } from './palette.tsx';
import { ShortcutsDialog } from './shortcuts-dialog.tsx';
import { isPressed, SHORTCUTS } from './shortcuts.ts';

const NEWS_MS = 2500;

/** Listens for the shortcuts, and shows the palette and what its commands open. */
export function Commands(): ReactNode {
  const surroundings = useSurroundings();
  const { overlay } = useStore(overlayStore);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const shortcut = Object.values(SHORTCUTS).find((one) => isPressed(one, event));
    if (!shortcut || event.isComposing) return;
    const isOurs = overlay?.kind === 'palette' || overlay?.kind === 'shortcuts';
    // Leaving the page would throw away a half-filled form.
    if (!isOurs && event.target instanceof Element && event.target.closest('[role$=dialog]'))
      return;

    if (shortcut === SHORTCUTS.palette) {
      event.preventDefault();
      if (!event.repeat) showOverlay(overlay?.kind === 'palette' ? undefined : { kind: 'palette' });
      return;
    }
    const commands = allCommands(surroundings).flatMap(({ items }) => items);
    const command = commands.find((one) => one.shortcut === shortcut);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat) void run(command);
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener('keydown', listener, { capture: true });
    return () => document.removeEventListener('keydown', listener, { capture: true });
  }, []);

  useEffect(() => {
    const timer = overlay?.kind === 'news' ? setTimeout(close, NEWS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [overlay]);

  return (
    <>
      {overlay?.kind === 'palette' && (
        <Palette surroundings={surroundings} onPick={(one) => void run(one)} onClose={close} />
      )}
      {overlay?.kind === 'shortcuts' && <ShortcutsDialog onClose={close} />}
      {overlay?.kind === 'share' && <ShareDialog threadId={overlay.threadId} onClose={close} />}
      <div aria-live="polite" className="pointer-events-none fixed inset-x-4 top-4 z-10 flex">
        {overlay?.kind === 'news' && (
          <p className="mx-auto rounded-xl border bg-raised px-3.5 py-2 shadow-popup">
            {overlay.text}
          </p>
        )}
      </div>
    </>
  );
}

function useSurroundings(): Surroundings {
  const workspace = useWorkspace();
  const router = useRouter();
  const { setTheme } = useTheme();
  function go(path: string): void {
    if (path !== location.pathname && !switchChat(path)) router.push(path);
  }
  return { workspace, go, setTheme };
}

function close(): void {
  showOverlay(undefined);
}

async function run(command: Command): Promise<void> {
  // A dialog holds the focus for as long as it is open, and a command may want to move it.
  flushSync(close);
  try {
    await command.run();
  } catch (error) {
    showOverlay({ kind: 'news', text: describeError(error) });
  }
}
