import { NOTICE, PARKED, RETRACT, type LogEvent } from './events.ts';
import type { MessagePart, ToolPart, TranscriptPart } from './parts.ts';

type Parts = TranscriptPart[];

/** Folds one event into the parts of a turn or of a try. An event that is about none returns them as they are. */
export function reduceParts(parts: Parts, event: LogEvent): Parts {
  switch (event.type) {
    case 'TEXT_MESSAGE_START':
      return [...parts, { kind: 'text', id: event.messageId, text: '', open: true }];
    case 'REASONING_MESSAGE_START':
      return [...parts, { kind: 'reasoning', id: event.messageId, text: '', open: true }];
    case 'TEXT_MESSAGE_CONTENT':
    case 'REASONING_MESSAGE_CONTENT':
      return changeMessage(parts, event.messageId, ({ text }) => ({ text: text + event.delta }));
    case 'TEXT_MESSAGE_END':
    case 'REASONING_MESSAGE_END':
      return changeMessage(parts, event.messageId, () => ({ open: false }));
    case 'TOOL_CALL_START':
      return [
        ...parts,
        {
          kind: 'tool',
          id: event.toolCallId,
          messageId: event.parentMessageId,
          key: event.metadata?.key,
          name: event.toolCallName,
          arguments: '',
          status: 'running',
        },
      ];
    case 'TOOL_CALL_ARGS':
      return changeTool(parts, event.toolCallId, (part) => ({
        arguments: part.arguments + event.delta,
      }));
    case 'TOOL_CALL_RESULT':
      return changeTool(parts, event.toolCallId, () => ({
        status: event.metadata?.status ?? 'done',
        result: event.content,
        ...(event.metadata?.reused && { reused: true }),
        ...(event.metadata?.card && { card: event.metadata.card }),
        ...(event.metadata?.files && { files: event.metadata.files }),
      }));
    case 'CUSTOM':
      return reduceCustom(parts, event);
    default:
      return parts;
  }
}

/** A further leg begins only once nothing is waited for. */
export function resumed(parts: Parts): Parts {
  return parts.map((part) =>
    part.kind === 'tool' && part.status === 'waiting' ? { ...part, status: 'running' } : part,
  );
}

function reduceCustom(parts: Parts, event: LogEvent & { type: 'CUSTOM' }): Parts {
  switch (event.name) {
    case RETRACT:
      return parts.filter((part) => part.id !== event.value.messageId);
    case PARKED: {
      const { toolCallId, interruptId } = event.value;
      return changeTool(parts, toolCallId, () => ({ status: 'waiting', interruptId }));
    }
    case NOTICE: {
      const earlier = parts.filter((part) => part.kind === 'notice').length;
      return [...parts, { kind: 'notice', id: `notice-${earlier + 1}`, ...event.value }];
    }
    default:
      return parts;
  }
}

function changeMessage(
  parts: Parts,
  id: string,
  change: (part: MessagePart) => Partial<MessagePart>,
): Parts {
  const index = parts.findLastIndex((part) => part.id === id);
  const part = parts[index];
  if (part?.kind !== 'text' && part?.kind !== 'reasoning') return parts;
  return parts.with(index, { ...part, ...change(part) });
}

function changeTool(
  parts: Parts,
  id: string,
  change: (part: ToolPart) => Partial<ToolPart>,
): Parts {
  const index = parts.findLastIndex((part) => part.id === id);
  const part = parts[index];
  return part?.kind === 'tool' ? parts.with(index, { ...part, ...change(part) }) : parts;
}
