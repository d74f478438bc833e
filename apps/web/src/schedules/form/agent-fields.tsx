import type { AgentSummary, Me, ProfileSummary, Schedule } from '@capstan/client';
import type { ReactNode } from 'react';
import { originOf } from '../../agents/origin-of.ts';
import type { Draft } from '../../data/use-draft.ts';
import { useWorkspace } from '../../session/session.tsx';
import { Field, Select } from '../../ui/field.tsx';
import type { ScheduleFields } from './schedule-draft.ts';

interface AgentFieldsProps extends Draft<ScheduleFields> {
  agents: AgentSummary[];
  profiles: ProfileSummary[];
  /** The one that the schedule has so far. It may be gone. */
  stored?: Schedule['agent'];
}

export function AgentFields(props: AgentFieldsProps): ReactNode {
  const { fields, bind, change, agents, profiles, stored } = props;
  const { me } = useWorkspace();
  const agent = agents.find(({ id }) => id === fields.agent);
  const agentOptions = agents.map((one) => ({ value: one.id, label: labelOf(one, me) }));
  const profileOptions = [
    { value: '', label: agent?.profile ? `The agent’s (${agent.profile})` : 'The agent’s' },
    ...profiles
      .filter(({ name }) => agent?.profiles?.includes(name) ?? true)
      .map(({ name }) => ({ value: name, label: name })),
  ];
  return (
    <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
      <Field label="Agent" hint={agent?.description}>
        <Select
          options={including(agentOptions, fields.agent, stored?.name)}
          value={fields.agent}
          onValueChange={(id) => change({ agent: id, profile: '' })}
        />
      </Field>
      <Field label="Profile">
        <Select options={including(profileOptions, fields.profile)} {...bind('profile')} />
      </Field>
    </div>
  );
}

/** Names need not be unique, so one that is not the configuration's says whose it is. */
function labelOf(agent: AgentSummary, me: Me): string {
  const origin = originOf(agent, me);
  return origin ? `${agent.name} · ${origin}` : agent.name;
}

interface Option {
  value: string;
  label: string;
}

/** A select would show its first option in place of a value that has been withdrawn. */
function including(options: Option[], value: string, name = value): Option[] {
  if (options.some((option) => option.value === value)) return options;
  return [{ value, label: `${name} (not available)` }, ...options];
}
