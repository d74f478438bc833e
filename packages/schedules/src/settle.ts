import {
  chooseAgent,
  isRemote,
  type Me,
  type Permission,
  type ScheduleDefinition,
} from '@capstan/contracts';
import { chooseProfile } from '@capstan/models';
import type { ScheduleSettings, Store } from '@capstan/store';
import { cadenceProblem } from './times/cron.ts';

export interface ScheduleRefusal {
  code: string;
  detail: string;
}

/** Checks that its owner could run this now, and fixes which agent they mean. */
export async function settle(
  store: Store,
  owner: Me,
  definition: ScheduleDefinition,
): Promise<{ settings: ScheduleSettings } | { refusal: ScheduleRefusal }> {
  const refusal = missingRight(owner, definition);
  if (refusal) return { refusal };
  const problem = cadenceProblem(definition.cadence);
  if (problem) return { refusal: { code: 'invalid_request', detail: problem } };

  const catalogue = await store.catalogue.read();
  const choice = chooseAgent(definition.agent, await store.agents.visibleTo(owner, catalogue));
  if ('refusal' in choice) return choice;
  const { agent } = choice;

  const { profile } = definition;
  if (profile !== null && isRemote(agent)) {
    const detail = `profile: ${agent.name} is a remote agent, which brings its own model.`;
    return { refusal: { code: 'invalid_request', detail } };
  }
  if (profile !== null) {
    const chosen = chooseProfile(catalogue, agent, { profile });
    if ('refusal' in chosen) return chosen;
  }
  return { settings: { ...definition, agent: { id: agent.id, name: agent.name } } };
}

function missingRight(
  { permissions, role }: Me,
  { approvals: { skip } }: ScheduleDefinition,
): ScheduleRefusal | undefined {
  const needs: [Permission, string][] = [
    ['schedules.create', 'A schedule'],
    ['chat', 'A schedule'],
  ];
  if (skip === 'all' || skip.length > 0) needs.push(['approvals.skip', 'Skipping approvals']);
  const [permission, what] = needs.find(([needed]) => !permissions.includes(needed)) ?? [];
  const detail = `${what} needs the permission ${permission}, which the role ${role} lacks.`;
  return permission && { code: 'forbidden', detail };
}
