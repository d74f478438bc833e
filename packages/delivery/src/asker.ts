import { effectivePermissions, type Me, type TurnCommand } from '@capstan/contracts';
import type { AdmittedTurn, Store } from '@capstan/store';

/** The turn that made a handoff. */
export interface Asker extends AdmittedTurn<TurnCommand> {
  turnId: string;
  /** Its person, who may do no more than then, and no more than now. */
  caller: Me;
  /** The first turn of its chain. */
  payerId: string;
}

/** Undefined once its thread has been deleted. */
export async function loadAsker(store: Store, turnId: string): Promise<Asker | undefined> {
  const turn = await store.turns.load(turnId);
  if (!turn) return undefined;
  const { user, command } = turn;
  if (!command.profile) throw new Error('The turn of a remote agent cannot have made a hop.');
  const permissions = effectivePermissions(command.permissions, await store.rights.of(user));
  const payerId = command.budget.payerId ?? turnId;
  return { ...turn, command, turnId, caller: { ...user, permissions }, payerId };
}
