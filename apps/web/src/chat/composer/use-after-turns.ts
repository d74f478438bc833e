import type { Capstan } from '@capstan/client';
import { useEffect, useEffectEvent } from 'react';
import { useResource } from '../../data/use-resource.ts';
import { isRunning } from '../../state/exchange.ts';
import type { History } from '../../state/history.ts';

/** Reads a figure that turns change, and again whenever one of the thread's starts or stops. */
export function useAfterTurns<T>(
  history: History,
  load: (client: Capstan) => Promise<T>,
  key: unknown,
): T | undefined {
  const { data, refresh } = useResource(load, key);
  const reload = useEffectEvent(refresh);
  useEffect(
    () =>
      history.store.subscribe((now, before) => {
        const hasStopped = before.exchanges.some(isRunning) && !now.exchanges.some(isRunning);
        const hasGrown = now.exchanges.length > before.exchanges.length && before.phase === 'ready';
        if (hasStopped || hasGrown) void reload();
      }),
    [history],
  );
  return data;
}
