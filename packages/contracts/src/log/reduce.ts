import { NOTICE, PARKED, RETRACT, type LogEvent } from './events.ts';
import {
  EMPTY_TRANSCRIPT,
  type MessagePart,
  type ToolPart,
  type Transcript,
  type TranscriptPart,
} from './transcript.ts';

const STATUS_OF_OUTCOME = {
  success: 'completed',
  interrupt: 'paused',
  cancelled: 'cancelled',
} as const;

/** Folds one event into a transcript. Parts that it does not touch keep their identity. */
export function reduceEvent(transcript: Transcript, event: LogEvent): Transcript {
  if (event.subagentRunId !== undefined) return transcript;
  switch (event.type) {
    case 'RUN_STARTED': {
      // A further leg begins only once nothing is waited for.
      const parts = transcript.parts.map((part): TranscriptPart =>
        part.kind === 'tool' && part.status === 'waiting' ? { ...part, status: 'running' } : part,
      );
      return { ...transcript, status: 'running', runOpen: true, parts };
    }
    case 'RUN_FINISHED': {
      const status = event.result?.status ?? STATUS_OF_OUTCOME[event.outcome.type];
      const value = event.result?.value;
      return { ...transcript, status, runOpen: false, ...(value !== undefined && { value }) };
    }
    case 'RUN_ERROR': {
      const error = { code: event.code, message: event.message };
      return { ...transcript, status: 'failed', runOpen: false, error };
    }
    case 'TEXT_MESSAGE_START':
      return add(transcript, { kind: 'text', id: event.messageId, text: '', open: true });
    case 'REASONING_MESSAGE_START':
      return add(transcript, { kind: 'reasoning', id: event.messageId, text: '', open: true });
    case 'TEXT_MESSAGE_CONTENT':
    case 'REASONING_MESSAGE_CONTENT':
      return changeMessage(transcript, event.messageId, ({ text }) => ({
        text: text + event.delta,
      }));
    case 'TEXT_MESSAGE_END':
    case 'REASONING_MESSAGE_END':
      return changeMessage(transcript, event.messageId, () => ({ open: false }));
    case 'REASONING_ENCRYPTED_VALUE':
      return {
        ...transcript,
        opaque: { ...transcript.opaque, [event.entityId]: event.encryptedValue },
      };
    case 'TOOL_CALL_START':
      return add(transcript, {
        kind: 'tool',
        id: event.toolCallId,
        messageId: event.parentMessageId,
        key: event.metadata?.key,
        name: event.toolCallName,
        arguments: '',
        status: 'running',
      });
    case 'TOOL_CALL_ARGS':
      return changeTool(transcript, event.toolCallId, (part) => ({
        arguments: part.arguments + event.delta,
      }));
    case 'TOOL_CALL_RESULT':
      return changeTool(transcript, event.toolCallId, () => ({
        status: event.metadata?.status ?? 'done',
        result: event.content,
      }));
    case 'CUSTOM':
      return reduceCustom(transcript, event);
    default:
      return transcript;
  }
}

export function reduceEvents(events: readonly LogEvent[], from = EMPTY_TRANSCRIPT): Transcript {
  return events.reduce(reduceEvent, from);
}

function reduceCustom(transcript: Transcript, event: LogEvent & { type: 'CUSTOM' }): Transcript {
  switch (event.name) {
    case RETRACT: {
      const parts = transcript.parts.filter((part) => part.id !== event.value.messageId);
      return { ...transcript, parts };
    }
    case PARKED: {
      const { toolCallId, interruptId } = event.value;
      return changeTool(transcript, toolCallId, () => ({ status: 'waiting', interruptId }));
    }
    case NOTICE: {
      const earlier = transcript.parts.filter((part) => part.kind === 'notice').length;
      return add(transcript, { kind: 'notice', id: `notice-${earlier + 1}`, ...event.value });
    }
    default:
      return transcript;
  }
}

function add(transcript: Transcript, part: TranscriptPart): Transcript {
  return { ...transcript, parts: [...transcript.parts, part] };
}

function changeMessage(
  transcript: Transcript,
  id: string,
  change: (part: MessagePart) => Partial<MessagePart>,
): Transcript {
  const index = transcript.parts.findLastIndex((part) => part.id === id);
  const part = transcript.parts[index];
  if (part?.kind !== 'text' && part?.kind !== 'reasoning') return transcript;
  return { ...transcript, parts: transcript.parts.with(index, { ...part, ...change(part) }) };
}

function changeTool(
  transcript: Transcript,
  id: string,
  change: (part: ToolPart) => Partial<ToolPart>,
): Transcript {
  const index = transcript.parts.findLastIndex((part) => part.id === id);
  const part = transcript.parts[index];
  if (part?.kind !== 'tool') return transcript;
  return { ...transcript, parts: transcript.parts.with(index, { ...part, ...change(part) }) };
}
