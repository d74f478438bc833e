import {
  effectivePermissions,
  PROGRAM_VERSION,
  type Leg,
  type Requester,
  type TurnCommand,
} from '@capstan/contracts';
import { chooseModel } from '@capstan/models';
import {
  throughOutages,
  type AdmittedTurn,
  type JournalRow,
  type RequestMark,
  type Store,
} from '@capstan/store';
import { WorkTime } from '../budget/work-time.ts';
import { Journal } from '../calls/journal.ts';
import { openMessages } from '../ending/closing-events.ts';
import { foldLog } from '../log/fold-log.ts';
import { withdrawal } from '../log/message-events.ts';
import { runIdsOf, runStarted } from '../log/run-events.ts';
import { LessonBook } from '../model/lesson-book.ts';
import type { ModelPorts } from '../model/model-ports.ts';
import type { Attempt } from './attempt.ts';
import { Halt } from './halt.ts';
import { loadHistory, type LoadedHistory } from './load-history.ts';

/** All that a turn's program may depend on. */
export interface OpenTurn {
  command: TurnCommand;
  history: LoadedHistory;
  journal: Journal;
}

interface OpenOptions extends Pick<ModelPorts, 'store' | 'reveal' | 'answerSeconds'> {
  gateway: Requester;
}

/**
 * Loads a turn for an attempt, opens its run, and withdraws what an earlier attempt left open.
 * Undefined if another version of the program began it.
 */
export async function openTurn(
  leg: Leg,
  attempt: Attempt,
  options: OpenOptions,
): Promise<OpenTurn | undefined> {
  const { store } = options;
  const turn = await throughOutages(() => store.turns.load(leg.turnId));
  if (!turn) throw new Halt('fenced');
  const { command, user } = turn;
  const permissions = await throughOutages(() => store.rights.of(user));
  if (!effectivePermissions(command.permissions, permissions).includes('chat'))
    throw new Halt('stopped');

  if (command.program !== PROGRAM_VERSION) return undefined;

  attempt.log.writeOnce(`start/${leg.number}`, [runStarted(runIdsOf(turn.threadId, leg))]);
  const lessons = new LessonBook(store);
  const [history, previous, finished] = await Promise.all([
    loadHistory(store, turn),
    previousRequest(store, attempt, turn),
    attempt.fence.epoch > 1 ? takeOver(store, attempt) : [],
    // Read beside the rest, so that the first call does not wait for it.
    lessons.of(chooseModel(command, { stage: 'direct' }).model),
  ]);

  const journal = new Journal({
    ...options,
    attempt,
    command,
    time: new WorkTime(leg, command.budget.seconds),
    lessons,
    turnPosition: turn.position,
    previous,
    finished,
  });
  return { command, history, journal };
}

async function previousRequest(
  store: Store,
  { fence }: Attempt,
  { command: { parentTurnId } }: AdmittedTurn,
): Promise<RequestMark | undefined> {
  const candidates = [fence.epoch > 1 ? fence.jobId : null, parentTurnId];
  for (const jobId of candidates) {
    const mark =
      jobId && (await throughOutages(() => store.modelCalls.lastMark(jobId, fence.scope)));
    if (mark) return mark;
  }
  return undefined;
}

async function takeOver(store: Store, { fence, log }: Attempt): Promise<JournalRow[]> {
  const folded = await throughOutages(() => foldLog(store, fence.jobId));
  if (!folded) throw new Halt('fenced');
  // Whoever stops a turn keeps the text so far.
  if (folded.stopRequested) throw new Halt('stopped');
  for (const event of openMessages(folded.transcript).flatMap(withdrawal)) log.write(event);
  return throughOutages(() => store.calls.finished(fence.jobId, fence.scope));
}
