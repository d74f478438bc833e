import type { History, TurnCommand } from '@capstan/contracts';
import { historyBytes, historyOf } from '@capstan/models';
import { throughOutages, type Store } from '@capstan/store';

export type LoadedHistory = History;

/** As much of a turn's history as its model could be shown, however long the thread is. */
export async function loadHistory(
  store: Store,
  { command }: { command: Pick<TurnCommand, 'parentTurnId' | 'profile'> },
): Promise<LoadedHistory> {
  const { parentTurnId, profile } = command;
  if (!parentTurnId) return { turns: [] };
  const { exchanges, skipped } = await throughOutages(() =>
    store.turns.history(parentTurnId, historyBytes(profile)),
  );
  return historyOf(exchanges, skipped);
}
