import {
  allPages,
  describeCadence,
  describeRunTime,
  FIRST_AGENT,
  titleOf,
  type Schedule,
} from '@capstan/client';
import { connect } from '../connect.ts';
import { exactJson } from '../terminal/exact-json.ts';
import { printable } from '../terminal/printable.ts';
import { readMessage } from '../terminal/read-input.ts';
import { describeSchedule, summarise } from './describe.ts';
import { findSchedule } from './find-schedule.ts';
import { readChange, type DefinitionFlags } from './read-change.ts';
import { readTiming, type TimingFlags } from './read-timing.ts';

export interface Output {
  json?: boolean;
}

export type ListOptions = Output & { all?: boolean };
export type EditOptions = Output & DefinitionFlags;
export type CreateOptions = EditOptions & { fromThread?: string; paused?: boolean };
export type PreviewOptions = Output & TimingFlags & { count: number; after?: string };

export async function list({ all, json }: ListOptions): Promise<void> {
  const { schedules } = connect();
  const items = await allPages((page) => schedules.list({ ...page, all }));
  if (json) return console.log(exactJson({ items }));
  const entries = items.map((schedule) => summarise(schedule, { withOwner: all }));
  console.log(
    entries.join('\n\n') || 'There are no schedules. `capstan schedules create` makes one.',
  );
}

export async function show(wanted: string, output: Output): Promise<void> {
  report(await findSchedule(connect(), wanted), output);
}

export async function create(words: string[], options: CreateOptions): Promise<void> {
  const { fromThread, paused } = options;
  const given = { ...readChange(options), ...readTiming(options), enabled: !paused };
  const { schedules } = connect();
  const draft = fromThread === undefined ? undefined : await schedules.draftFrom(fromThread);
  const prompt = words.length > 0 ? await readMessage(words) : draft?.prompt;
  if (!prompt) throw new Error('Give a prompt, - for standard input, or --from-thread.');
  const usual = draft ?? { name: titleOf(prompt), agent: FIRST_AGENT };
  report(await schedules.create({ ...usual, prompt, ...given }), options);
}

export async function edit(wanted: string, words: string[], options: EditOptions): Promise<void> {
  const client = connect();
  const schedule = await findSchedule(client, wanted);
  const change = readChange(options, schedule);
  if (words.length > 0) change.prompt = await readMessage(words);
  if (Object.keys(change).length === 0) {
    throw new Error('Give a new prompt, or a flag from `capstan schedules edit --help`.');
  }
  report(await client.schedules.update(schedule.id, change), options);
}

export async function setEnabled(wanted: string, enabled: boolean, output: Output): Promise<void> {
  const client = connect();
  const { id } = await findSchedule(client, wanted);
  const schedule = await client.schedules.update(id, { enabled });
  console.log(output.json ? exactJson(schedule) : summarise(schedule));
}

export async function remove(wanted: string, { json }: Output): Promise<void> {
  const client = connect();
  const schedule = await findSchedule(client, wanted);
  await client.schedules.delete(schedule.id);
  console.log(
    json ? exactJson(schedule) : printable(`"${schedule.name}" and its runs are deleted.`),
  );
}

export async function preview(options: PreviewOptions): Promise<void> {
  const { cadence, timeZone } = readTiming(options);
  const { count, after, json } = options;
  const { runs } = await connect().schedules.preview({ cadence, timeZone, count, after });
  if (json) return console.log(exactJson({ runs }));
  const times = runs.map((run) => describeRunTime(run, timeZone));
  console.log([describeCadence(cadence, timeZone), ...times].join('\n  '));
}

function report(schedule: Schedule, { json }: Output): void {
  console.log(json ? exactJson(schedule) : describeSchedule(schedule));
}
