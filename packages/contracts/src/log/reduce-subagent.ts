import type { LogEvent } from './events.ts';
import type { Subagent, TranscriptPart } from './parts.ts';
import { reduceParts, resumed } from './reduce-parts.ts';

/**
 * Files a sub-agent's event under the call that delegated to it, whose key is the event's
 * `subagentRunId`. Undefined if that call is not among the parts.
 */
export function reduceSubagent(
  parts: TranscriptPart[],
  event: LogEvent,
  runId: string,
): TranscriptPart[] | undefined {
  const index = parts.findLastIndex((part) => part.kind === 'tool' && part.key === runId);
  const part = parts[index];
  if (part?.kind !== 'tool') return undefined;
  const subagent = part.subagent ?? { runId, open: false, parts: [] };
  return parts.with(index, { ...part, subagent: advanceRun(subagent, event) });
}

/** Folds an event into the run of a sub-agent or of a try. */
export function advanceRun<Run extends Subagent>(run: Run, event: LogEvent): Run {
  switch (event.type) {
    case 'SUBAGENT_STARTED':
      return { ...run, open: true, parts: resumed(run.parts) };
    case 'SUBAGENT_FINISHED':
    case 'SUBAGENT_ERROR':
      return { ...run, open: false };
    default:
      return { ...run, parts: reduceParts(run.parts, event) };
  }
}
