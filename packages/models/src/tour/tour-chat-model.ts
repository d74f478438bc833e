import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelReply, ModelRequest } from '@capstan/contracts';
import { DispatchingChatModel, type DispatchOptions } from '../chat/dispatching-chat-model.ts';
import { estimateUsage } from '../context/index.ts';
import { nextTourStep } from './tour-script.ts';

const PIECES = 50;
const PAUSE_MS = 25;

/** Answers from a script while no provider is configured. Its tool calls are real. */
export class TourChatModel extends DispatchingChatModel {
  _llmType(): string {
    return 'tour';
  }

  async dispatch(request: ModelRequest, options: DispatchOptions): Promise<ModelReply> {
    const { signal, toolCallId, onDelta } = options;
    const { text, call } = nextTourStep(request);
    const words = text.match(/\S+\s*/g) ?? [];
    const wordsPerPiece = Math.ceil(words.length / PIECES);
    for (let start = 0; start < words.length; start += wordsPerPiece) {
      onDelta({ kind: 'text', text: words.slice(start, start + wordsPerPiece).join('') });
      // The timer would reject with an error of its own in place of the signal's reason.
      await sleep(PAUSE_MS, undefined, { signal }).catch(() => signal.throwIfAborted());
    }
    const toolCalls = call
      ? [{ id: toolCallId(0), name: call.name, arguments: JSON.stringify(call.input) }]
      : [];
    return {
      message: { role: 'assistant', text, toolCalls },
      finish: 'stop',
      usage: estimateUsage(request, { text, reasoning: '' }),
      answeredBy: 'scripted',
    };
  }
}
