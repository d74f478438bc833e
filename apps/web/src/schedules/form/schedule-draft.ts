import type {
  LoweredBudget,
  NewSchedule,
  Schedule,
  ScheduleChange,
  ScheduleDraft,
} from '@capstan/client';
import { editsOf } from '../../admin/edits.ts';
import { InputError } from '../../api/errors.ts';
import { readLimits, typedLimits, type TypedLimits } from '../../chat/composer/limits.ts';
import { cadenceFields, readCadence, type CadenceFields } from './cadence-draft.ts';

export interface ScheduleFields extends CadenceFields {
  name: string;
  /** The agent's id. */
  agent: string;
  prompt: string;
  /** Blank leaves it to the agent. */
  profile: string;
  limits: TypedLimits;
  onApproval: Schedule['approvals']['onApproval'];
  skip: 'none' | 'named' | 'all';
  skippedTools: string[];
}

export function newFields(draft: ScheduleDraft, timeZone: string): ScheduleFields {
  return {
    ...draft,
    ...cadenceFields({ kind: 'daily', time: '09:00' }, timeZone),
    profile: draft.profile ?? '',
    limits: typedLimits(),
    onApproval: 'refuse',
    skip: 'none',
    skippedTools: [],
  };
}

export function fieldsOf(schedule: Schedule): ScheduleFields {
  const { name, agent, prompt, profile, cadence, timeZone, budget } = schedule;
  const { onApproval, skip } = schedule.approvals;
  return {
    ...cadenceFields(cadence, timeZone),
    name,
    agent: agent.id,
    prompt,
    profile: profile ?? '',
    limits: typedLimits(budget),
    onApproval,
    skip: skip === 'all' ? 'all' : skip.length > 0 ? 'named' : 'none',
    skippedTools: skip === 'all' ? [] : skip,
  };
}

/** `usual` is what the agent lets a turn use. */
export function definitionOf(fields: ScheduleFields, usual: LoweredBudget): NewSchedule {
  return { ...partsOf(fields), budget: budgetOf(fields, usual) };
}

function budgetOf({ limits }: ScheduleFields, usual: LoweredBudget): LoweredBudget {
  return readLimits(limits, usual) ?? {};
}

function partsOf(fields: ScheduleFields): Omit<NewSchedule, 'budget' | 'enabled'> {
  const { agent, prompt, onApproval } = fields;
  const name = fields.name.trim();
  if (!name) throw new InputError('Give the schedule a name.');
  if (!prompt.trim()) throw new InputError('Write what the agent should do on each run.');
  const timing = readCadence(fields);
  if ('problem' in timing) throw new InputError(timing.problem);
  return {
    name,
    agent,
    prompt,
    ...timing,
    profile: fields.profile || null,
    approvals: { onApproval, skip: skipOf(fields) },
  };
}

/**
 * Only what was edited. That keeps changes made elsewhere meanwhile, and a part that has gone stale,
 * such as a limit that the agent has since undercut, does not stand in the way of the others.
 */
export function changeOf(
  opened: ScheduleFields,
  fields: ScheduleFields,
  usual: LoweredBudget,
): ScheduleChange {
  const change = editsOf(partsOf(opened), partsOf(fields));
  return editsOf(opened, fields).limits ? { ...change, budget: budgetOf(fields, usual) } : change;
}

function skipOf({ skip, skippedTools }: ScheduleFields): Schedule['approvals']['skip'] {
  if (skip !== 'named') return skip === 'all' ? 'all' : [];
  if (skippedTools.length === 0) throw new InputError('Name the tools that run without approval.');
  return skippedTools;
}
