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
