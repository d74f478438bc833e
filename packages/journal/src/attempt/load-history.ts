import type { Exchange } from '@capstan/contracts';
import { throughOutages, type AdmittedTurn, type Store } from '@capstan/store';

export type LoadedHistory = Exchange[];

export async function loadHistory(
  store: Store,
  { command: { parentTurnId } }: AdmittedTurn,
): Promise<LoadedHistory> {
  return parentTurnId ? throughOutages(() => store.turns.history(parentTurnId)) : [];
}
