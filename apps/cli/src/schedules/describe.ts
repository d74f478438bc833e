import {
  describeApprovals,
  describeCadence,
  describeLimits,
  describePause,
  describeRefusals,
  describeRunTime,
  describeSpend,
  RUN_STATUS_WORDS,
  type InboxNote,
  type Schedule,
  type ScheduleRun,
} from '@capstan/client';
import { block } from '../terminal/block.ts';
import { printable } from '../terminal/printable.ts';

type Fact = [label: string, text: string];

const LABEL_WIDTH = 11;

/** An entry of a list. */
export function summarise(schedule: Schedule, { withOwner = false } = {}): string {
  const owner: Fact[] = withOwner ? [['Owner', schedule.owner.name]] : [];
  return sheet(schedule.name, [...mainFacts(schedule), ...owner]);
}

export function describeSchedule(schedule: Schedule): string {
  const { name, owner, profile, approvals, budget, prompt } = schedule;
  const facts = sheet(name, [
    ...mainFacts(schedule),
    ['Owner', owner.name],
    ['Profile', profile ?? "The agent's"],
    ['Approvals', describeApprovals(approvals)],
    ['Limits', describeLimits(budget) || "The agent's"],
  ]);
  return `${facts}\n${block('  Prompt', [prompt.trimEnd()])}`;
}

export function describeRun(run: ScheduleRun, timeZone: string): string {
  const { id, dueAt, trigger, status, spend } = run;
  const heading = [
    describeRunTime(dueAt, timeZone),
    RUN_STATUS_WORDS[status],
    trigger === 'manual' && 'Started by hand',
    spend && describeSpend(spend),
  ];
  return block(`${heading.filter(Boolean).join(' · ')}\n  Run ${id}`, gistOf(run));
}

export function describeNote(note: InboxNote): string {
  const { id, name } = note.schedule;
  if (note.kind === 'paused') {
    const told = block(`The schedule "${name}" was paused`, [note.reason]);
    return `${told}\n  capstan schedules resume ${id}`;
  }
  const { run } = note;
  const heading = `"${name}", ${describeRunTime(run.dueAt)}: ${RUN_STATUS_WORDS[run.status]}`;
  return `${block(heading, gistOf(run))}\n  capstan schedules result ${id} ${run.id}`;
}

/** What a run's owner must know besides its answer. */
export function remarksOn({ reason, refusedTools }: ScheduleRun): string[] {
  return [reason ?? '', describeRefusals(refusedTools)].filter(Boolean);
}

function gistOf(run: ScheduleRun): string[] {
  return [run.excerpt, ...remarksOn(run)].filter(Boolean);
}

function mainFacts(schedule: Schedule): Fact[] {
  const { id, agent, cadence, timeZone } = schedule;
  return [
    ['Id', id],
    ['Agent', agent.name],
    ['Repeats', describeCadence(cadence, timeZone)],
    ['Next run', describeNextRun(schedule)],
    ['Last run', describeLastRun(schedule)],
  ];
}

function describeNextRun(schedule: Schedule): string {
  const { lateSince, nextRunAt, timeZone } = schedule;
  if (!schedule.enabled || !nextRunAt) return describePause(schedule) ?? 'None';
  if (!lateSince) return describeRunTime(nextRunAt, timeZone);
  return `Late: no worker has taken up the run of ${describeRunTime(lateSince, timeZone)}`;
}

function describeLastRun({ lastRun, timeZone, failuresInARow }: Schedule): string {
  if (!lastRun) return 'None yet';
  const failures = failuresInARow > 1 ? ` (${failuresInARow} failures in a row)` : '';
  const time = describeRunTime(lastRun.dueAt, timeZone);
  return `${time}: ${RUN_STATUS_WORDS[lastRun.status]}${failures}`;
}

function sheet(title: string, facts: Fact[]): string {
  const lines = facts.map(([label, text]) => `  ${label.padEnd(LABEL_WIDTH)}${text}`);
  return printable([title, ...lines].join('\n'));
}
