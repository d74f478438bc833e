import { setTimeout as sleep } from 'node:timers/promises';
import {
  allPages,
  isRefusal,
  isRunOver,
  type Capstan,
  type RunStatus,
  type ScheduleRun,
} from '@capstan/client';
import { EXIT_CODES } from '../chat/exit-codes.ts';
import { connect } from '../connect.ts';
import { exactJson } from '../terminal/exact-json.ts';
import { printable } from '../terminal/printable.ts';
import { describeRun, remarksOn } from './describe.ts';
import { findSchedule } from './find-schedule.ts';
import type { Output } from './schedules.ts';

export type RunOptions = Output & { wait?: boolean; key?: string };
export type ListOptions = Output & { count: number };

const POLL_MS = 500;
const RUN_EXIT_CODES: Record<RunStatus, number> = { ...EXIT_CODES, skipped: 4 };
const OUTCOMES: Record<RunStatus, string> = {
  completed: '',
  running: 'The run is still going.',
  paused: 'The run waits for an answer. `capstan inbox` shows its owner for what.',
  partial: 'The answer is incomplete.',
  failed: 'The run failed.',
  cancelled: 'The run was stopped.',
  skipped: 'The run was skipped.',
};

export async function runNow(wanted: string, options: RunOptions): Promise<void> {
  const client = connect();
  const { id, timeZone } = await findSchedule(client, wanted);
  const run = await client.schedules.runNow(id, options.key);
  if (options.wait) return printResult(client, await untilOver(client, run), options);
  console.log(options.json ? exactJson(run) : describeRun(run, timeZone));
  if (isRunOver(run)) process.exitCode = RUN_EXIT_CODES[run.status];
}

export async function stop(wanted: string, { json }: Output): Promise<void> {
  const client = connect();
  const { lastRun, timeZone } = await findSchedule(client, wanted);
  if (!lastRun || isRunOver(lastRun)) throw new Error('No run of this schedule is going.');
  if (!lastRun.turnId) throw new Error('Its run is only just starting. Try again in a moment.');
  await client.cancelTurn(lastRun.turnId);
  const run = await untilOver(client, lastRun);
  console.log(json ? exactJson(run) : describeRun(run, timeZone));
}

export async function list(wanted: string, { count, json }: ListOptions): Promise<void> {
  const client = connect();
  const { id, timeZone } = await findSchedule(client, wanted);
  const { items } = await client.schedules.listRuns(id, { limit: count });
  if (json) return console.log(exactJson({ items }));
  console.log(items.map((run) => describeRun(run, timeZone)).join('\n\n') || 'It has not run yet.');
}

export async function result(
  wanted: string,
  runId: string | undefined,
  output: Output,
): Promise<void> {
  const client = connect();
  const { id } = await findSchedule(client, wanted);
  const run = await (runId ? client.schedules.getRun(id, runId) : latestRun(client, id));
  await printResult(client, run, output);
}

async function latestRun({ schedules }: Capstan, id: string): Promise<ScheduleRun> {
  let cursor: string | null = null;
  do {
    const { items, next } = await schedules.listRuns(id, { cursor });
    const run = items.find(({ status }) => status !== 'skipped');
    if (run) return run;
    cursor = next;
  } while (cursor);
  throw new Error('This schedule has not run yet. `capstan schedules run` starts a run now.');
}

/** It outlasts an outage, as the run does. */
async function untilOver({ schedules }: Capstan, started: ScheduleRun): Promise<ScheduleRun> {
  let run = started;
  while (!isRunOver(run)) {
    await sleep(POLL_MS);
    const before = run;
    run = await schedules.getRun(run.scheduleId, run.id).catch((error: unknown) => {
      if (isRefusal(error)) throw error;
      return before;
    });
    if (run.status === 'paused' && before.status !== 'paused') {
      console.error(OUTCOMES.paused);
    }
  }
  return run;
}

async function printResult(client: Capstan, run: ScheduleRun, { json }: Output): Promise<void> {
  const answer = await answerOf(client, run);
  if (json) {
    console.log(exactJson({ ...run, answer }));
  } else {
    if (answer) console.log(printable(answer.trimEnd()));
    const remarks = [OUTCOMES[run.status], ...remarksOn(run)].filter(Boolean);
    for (const remark of remarks) console.error(printable(remark));
  }
  process.exitCode = RUN_EXIT_CODES[run.status];
  // A note that stays unread is no reason to fail once its answer has been printed.
  if (isRunOver(run)) await client.schedules.markNotesRead({ runId: run.id }).catch(() => {});
}

/** The last one: a run that handed work off answers again when word comes back. */
async function answerOf({ schedules }: Capstan, run: ScheduleRun): Promise<string> {
  if (!run.threadId) return '';
  const messages = await allPages((page) =>
    schedules.listRunMessages(run.scheduleId, run.id, page),
  );
  return messages.findLast(({ role, text }) => role === 'assistant' && text)?.text ?? '';
}
