import { useEffect } from 'react';

/** Refreshes while the tab is in sight. Without `everyMs`, it rests. */
export function usePolling(refresh: () => Promise<void>, everyMs: number | undefined): void {
  useEffect(() => {
    if (everyMs === undefined) return undefined;
    const timer = setInterval(() => {
      if (!document.hidden) void refresh();
    }, everyMs);
    return () => clearInterval(timer);
  }, [refresh, everyMs]);
}
