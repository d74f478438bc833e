import { z } from 'zod';
import { pageQuerySchema } from '../http/common.ts';
import type { AgentRef } from '../roster/agent.ts';
import type { HopEnvelope } from './message-agent.ts';

/** `waiting` is for the person. */
export type OpenHopStatus = 'queued' | 'running' | 'waiting';

/** `expired` missed its deadline. `closed` was left over when handoffs were switched off. */
export type EndedHopStatus = 'answered' | 'failed' | 'expired' | 'stopped' | 'closed';

export type HopStatus = OpenHopStatus | EndedHopStatus;

/** One agent's ask of another, and how it stands. */
export interface Hop extends HopEnvelope {
  id: string;
  askingTurnId: string;
  from: AgentRef;
  to: AgentRef;
  status: HopStatus;
  /** Why it brought no answer, or only part of one, in words for the person. */
  reason: string | null;
  /** The direct thread, once it is delivered or queued behind a turn there. */
  threadId: string | null;
  /** The turn in it that answers. Null until it is delivered. */
  turnId: string | null;
  /** The turns, at any depth, that make it `waiting`, or the one that keeps it `queued`. */
  pausedTurnIds: string[];
  /** The turn in the asking thread that reports back. All hops of a turn share it. */
  followUp: { status: 'pending' | 'none' } | { status: 'admitted'; turnId: string };
  createdAt: string;
  endedAt: string | null;
}

/** `turnId` is that of the asking turn. */
export const hopQuerySchema = pageQuerySchema.extend({ turnId: z.uuid().optional() });
export type HopQuery = z.output<typeof hopQuerySchema>;

/** Where the wait for a turn's follow-up stands. `paused` is pending until the person has answered. */
export type FollowUpStanding =
  | Hop['followUp']
  | { status: 'paused'; turnIds: [string, ...string[]] };

/** From the hops of one turn. */
export function followUpOf(hops: Hop[]): FollowUpStanding {
  const followUp = hops[0]?.followUp ?? { status: 'none' };
  const [first, ...others] = new Set(hops.flatMap(({ pausedTurnIds }) => pausedTurnIds));
  return followUp.status === 'pending' && first
    ? { status: 'paused', turnIds: [first, ...others] }
    : followUp;
}
