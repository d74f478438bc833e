import type { AgentConfig } from '../config/agents.ts';
import { isOpenTo } from '../access/permissions.ts';

/** An agent of the roster: one from the configuration, or one that a person made. */
export interface Agent extends AgentConfig {
  /** What threads, grants and the ledger refer to. For an agent of the configuration, its name. */
  id: string;
  /** The only person who can see it. Null if it is shared. */
  ownerId: string | null;
}

/** Enough to show an agent, even after it is gone. Names need not be unique. */
export type AgentRef = Pick<Agent, 'id' | 'name'>;

export function isVisibleTo(agent: Agent, user: { id: string; teams: string[] }): boolean {
  return agent.ownerId === null ? isOpenTo(agent, user) : agent.ownerId === user.id;
}
