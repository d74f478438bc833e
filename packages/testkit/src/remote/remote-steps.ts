import type { RemoteStep } from './start-remote-agent.ts';

const RUN = { threadId: 'theirs', runId: 'theirs' };

/** The events that a well-behaved AG-UI server sends. */
export const agUi = {
  started: { type: 'RUN_STARTED', ...RUN },
  finished: { type: 'RUN_FINISHED', ...RUN },

  /** A whole run that says one thing. */
  answer: (text: string): RemoteStep[] => [agUi.started, ...agUi.says(text), agUi.finished],

  /** A message that is left open. */
  begins: (delta: string, messageId = 'message'): RemoteStep[] => [
    { type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' },
    { type: 'TEXT_MESSAGE_CONTENT', messageId, delta },
  ],

  says: (text: string, messageId = 'message'): RemoteStep[] => [
    ...agUi.begins(text, messageId),
    { type: 'TEXT_MESSAGE_END', messageId },
  ],

  calls: (toolCallId: string, toolCallName: string, args: object = {}): RemoteStep[] => [
    { type: 'TOOL_CALL_START', toolCallId, toolCallName },
    { type: 'TOOL_CALL_ARGS', toolCallId, delta: JSON.stringify(args) },
    { type: 'TOOL_CALL_END', toolCallId },
  ],

  result: (toolCallId: string, content: string): RemoteStep => ({
    type: 'TOOL_CALL_RESULT',
    messageId: `result-of-${toolCallId}`,
    toolCallId,
    content,
  }),

  interrupted: (...interrupts: object[]): RemoteStep => ({
    ...agUi.finished,
    outcome: { type: 'interrupt', interrupts },
  }),
};
