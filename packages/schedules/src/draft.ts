import {
  clip,
  MAX_LABEL_LENGTH,
  MAX_SCHEDULE_PROMPT_LENGTH,
  type ScheduleDraft,
  type Thread,
} from '@capstan/contracts';
import type { ListedTurn } from '@capstan/store';

type Asked = Pick<ListedTurn, 'message' | 'origin' | 'status'>;

/**
 * A schedule that asks again what the person asked in a chat, later corrections included. Undefined
 * if nothing that they asked was answered. `usualProfile` is the one that the agent would use anyway.
 */
export function draftOf(
  thread: Pick<Thread, 'title' | 'agent' | 'agentId' | 'profile'>,
  turns: Asked[],
  usualProfile: string | undefined,
): ScheduleDraft | undefined {
  const requests = new Set(turns.filter(isAnsweredRequest).map(({ message }) => message.trim()));
  if (requests.size === 0) return undefined;
  return {
    name: clip(thread.title || thread.agent, MAX_LABEL_LENGTH),
    agent: thread.agentId,
    prompt: clip([...requests].join('\n\n'), MAX_SCHEDULE_PROMPT_LENGTH),
    profile: thread.profile === usualProfile ? null : thread.profile,
  };
}

// The prompt of a run is the person's own too, unlike what one agent hands to another.
function isAnsweredRequest({ origin, status }: Asked): boolean {
  const isOwn = !origin || origin.kind === 'schedule';
  return isOwn && (status === 'completed' || status === 'partial');
}
