import { PLAN, STEP, type LogEvent } from './events.ts';
import { reduceParts, resumed } from './reduce-parts.ts';
import { changeStep, endPlan, growPlan, reduceTry } from './reduce-plan.ts';
import { reduceSubagent } from './reduce-subagent.ts';
import { EMPTY_TRANSCRIPT, type Transcript, type TurnStatus } from './transcript.ts';

const STATUS_OF_OUTCOME = {
  success: 'completed',
  interrupt: 'paused',
  cancelled: 'cancelled',
} as const;

/** Folds one event into a transcript. Parts and steps that it does not touch keep their identity. */
export function reduceEvent(transcript: Transcript, event: LogEvent): Transcript {
  const { plan } = transcript;
  if (event.subagentRunId !== undefined) {
    const parts = reduceSubagent(transcript.parts, event, event.subagentRunId);
    if (parts) return { ...transcript, parts };
    return plan ? { ...transcript, plan: reduceTry(plan, event, event.subagentRunId) } : transcript;
  }
  if (event.type === 'CUSTOM' && event.name === PLAN)
    return { ...transcript, plan: growPlan(plan, event.value) };
  if (event.type === 'CUSTOM' && event.name === STEP) {
    return plan ? { ...transcript, plan: changeStep(plan, event.value) } : transcript;
  }
  switch (event.type) {
    case 'RUN_STARTED':
      return { ...transcript, status: 'running', runOpen: true, parts: resumed(transcript.parts) };
    case 'RUN_FINISHED': {
      const value = event.result?.value;
      const status = event.result?.status ?? STATUS_OF_OUTCOME[event.outcome.type];
      return { ...ended(transcript, status), ...(value !== undefined && { value }) };
    }
    case 'RUN_ERROR':
      return {
        ...ended(transcript, 'failed'),
        error: { code: event.code, message: event.message },
      };
    case 'REASONING_ENCRYPTED_VALUE':
      return {
        ...transcript,
        opaque: { ...transcript.opaque, [event.entityId]: event.encryptedValue },
      };
    default: {
      const parts = reduceParts(transcript.parts, event);
      return parts === transcript.parts ? transcript : { ...transcript, parts };
    }
  }
}

export function reduceEvents(events: readonly LogEvent[], from = EMPTY_TRANSCRIPT): Transcript {
  return events.reduce(reduceEvent, from);
}

function ended(transcript: Transcript, status: TurnStatus): Transcript {
  const { plan } = transcript;
  return {
    ...transcript,
    status,
    runOpen: false,
    ...(plan && status !== 'paused' && { plan: endPlan(plan) }),
  };
}
