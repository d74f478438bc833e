import { planNews, type LogEvent, type Transcript } from '@capstan/contracts';

/** What a client is told of an event, which made `after` of `before`. Empty for most. */
export function progressOf(event: LogEvent, before: Transcript, after: Transcript): string {
  if (event.type === 'TOOL_CALL_START') return `Using ${event.toolCallName}.`;
  if (event.type === 'REASONING_START') return 'Thinking.';
  // What a step writes is not the answer.
  if (event.type === 'TEXT_MESSAGE_START' && !event.subagentRunId) return 'Writing.';
  return planNews(before.plan, after.plan).join('\n');
}
