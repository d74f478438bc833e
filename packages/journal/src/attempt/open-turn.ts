import type { Leg, TurnCommand } from '@capstan/contracts';
import { WorkTime } from '../budget/work-time.ts';
import type { Journal } from '../calls/journal.ts';
import { runIdsOf, runStarted } from '../log/run-events.ts';
import { recall } from '../memory/recall.ts';
import { RemoteDoor } from '../remote/remote-door.ts';
import { PlanDoor, type Tries } from '../steps/plan-door.ts';
import type { WorkspaceDoor } from '../workspace/workspace-door.ts';
import type { Attempt } from './attempt.ts';
import { loadHistory, type LoadedHistory } from './load-history.ts';
import { loadTurn, openJournal, type OpenOptions } from './open-journal.ts';

/** All that a turn's program may depend on. */
export interface OpenTurn {
  command: TurnCommand;
  history: LoadedHistory;
  journal: Journal;
  workspace: WorkspaceDoor;
  plan: PlanDoor;
}

/** Loads a turn for an attempt, and opens its run. Undefined if another version of the program began it. */
export async function openTurn(
  leg: Leg,
  attempt: Attempt,
  { tries, ...options }: OpenOptions & { tries: Tries },
): Promise<OpenTurn | RemoteDoor | undefined> {
  const { store } = options;
  const turn = await loadTurn(store, leg.turnId);
  if (!turn) return undefined;

  attempt.log.writeOnce(`start/${leg.number}`, [runStarted(runIdsOf(turn.threadId, leg))]);
  const { command } = turn;
  if (!command.profile) return new RemoteDoor({ ...turn, command }, attempt, options);

  const time = WorkTime.ofLeg(leg, command.budget.seconds);
  const [history, { journal, records, workspace }] = await Promise.all([
    loadHistory(store, { ...turn, command }),
    openJournal({ ...turn, command }, attempt, time, options),
  ]);
  const plan = new PlanDoor({ ...options, attempt, records, tries, time, leg, command, workspace });
  const recalling = await recall(store, records, { ...turn, command });
  return { command: recalling, history, journal, workspace, plan };
}
