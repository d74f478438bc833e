import {
  allPages,
  type AgentSummary,
  type Capstan,
  type LoweredBudget,
  type ProfileSummary,
} from '@capstan/client';
import { usualLimits } from '../../chat/composer/limits.ts';
import type { ScheduleFields } from './schedule-draft.ts';

/** What the person can choose from. */
export interface Offer {
  agents: AgentSummary[];
  profiles: ProfileSummary[];
}

export async function loadOffer(client: Capstan): Promise<Offer> {
  const [agents, profiles] = await Promise.all([
    allPages((page) => client.listAgents(page)),
    allPages((page) => client.profiles.list(page)),
  ]);
  return { agents, profiles };
}

/** What a run of the chosen agent and profile may use, unless the schedule lowers it. */
export function limitsOf({ agents, profiles }: Offer, fields: ScheduleFields): LoweredBudget {
  const agent = agents.find(({ id }) => id === fields.agent);
  const profile = profiles.find(({ name }) => name === (fields.profile || agent?.profile));
  return agent ? usualLimits(agent, profile) : {};
}
