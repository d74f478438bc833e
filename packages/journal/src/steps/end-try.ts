import {
  evidenceOf,
  partsOfRun,
  subagentsIn,
  turnText,
  type LogEvent,
  type TranscriptPart,
  type TryOutcome,
} from '@capstan/contracts';
import { throughOutages, type Fence } from '@capstan/store';
import { eventsOf, openMessages } from '../ending/closing-events.ts';
import type { LegPorts } from '../ending/end-leg.ts';
import { sinceTools } from '../ending/found-so-far.ts';
import { announce } from '../log/announce.ts';
import { foldLog } from '../log/fold-log.ts';
import { toBatch } from '../log/log-writer.ts';
import { closing } from '../log/message-events.ts';

export function inputKey(scope: string): string {
  return `${scope}/input`;
}

export function outcomeKey(scope: string): string {
  return `${scope}/outcome`;
}

/** False if the fence is stale, or the turn is to stop. An outcome that is already there stands. */
export async function recordOutcome(
  { store }: LegPorts,
  fence: Fence,
  result: TryOutcome,
): Promise<boolean> {
  const read = { key: outcomeKey(fence.scope), name: 'outcome', result };
  return (await throughOutages(() => store.calls.recordRead(fence, read))) === 'finished';
}

/** Ends a try whose program could not. What its log shows is what it found. */
export async function abandonTry(
  ports: LegPorts,
  fence: Fence,
  cutShort: TryOutcome['cutShort'],
): Promise<boolean> {
  const { store, publisher } = ports;
  const log = await throughOutages(() => foldLog(store, fence.jobId));
  const parts = log ? partsOfRun(log.transcript, fence.scope) : [];
  const batch = toBatch(fence, `${fence.scope}/abandoned`, closingOf(parts));
  const [first] = await throughOutages(() => store.log.append([batch]));
  if (typeof first === 'number') announce(publisher, batch, { first });
  return recordOutcome(ports, fence, { ...foundIn(parts), cutShort });
}

function closingOf(parts: TranscriptPart[]): LogEvent[] {
  const ofSubagents = subagentsIn(parts)
    .filter(({ open }) => open)
    .flatMap((run) =>
      eventsOf(run, [
        ...closingOf(run.parts),
        { type: 'SUBAGENT_ERROR', subagentRunId: run.runId, message: 'The step ended first.' },
      ]),
    );
  return [...ofSubagents, ...openMessages(parts).flatMap(closing)];
}

function foundIn(parts: TranscriptPart[]): TryOutcome {
  return {
    text: turnText({ parts: sinceTools(parts) }),
    evidence: parts.flatMap((part) => {
      if (part.kind !== 'tool') return [];
      const status =
        part.status === 'running' || part.status === 'waiting' ? 'unknown' : part.status;
      return [evidenceOf(part, { status, text: part.result ?? 'No result had come.' })];
    }),
  };
}
