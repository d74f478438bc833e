/** A new chat that will not be kept. */
export const TEMPORARY_PATH = '/temporary';

export function chatPath(threadId?: string): string {
  return threadId ? `/threads/${threadId}` : '/';
}

export function threadIdIn(pathname: string): string | undefined {
  return /^\/threads\/([^/]+)$/.exec(pathname)?.[1];
}

function isChatPath(pathname: string): boolean {
  return pathname === TEMPORARY_PATH || pathname === chatPath(threadIdIn(pathname));
}

/** All chats are one page, so a switch asks no server. False, and nothing done, unless it leads from one chat to another. */
export function switchChat(address: string): boolean {
  const { pathname, hash } = new URL(address, location.href);
  if (!isChatPath(location.pathname) || !isChatPath(pathname)) return false;
  if (location.pathname !== pathname) history.pushState(null, '', address);
  else if (hash) {
    history.replaceState(null, '', address);
    window.dispatchEvent(new HashChangeEvent('hashchange'));
  }
  return true;
}

/** For code that has no link to click. */
export function openChat(threadId: string): void {
  if (!switchChat(chatPath(threadId))) location.assign(chatPath(threadId));
}
