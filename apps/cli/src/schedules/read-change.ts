import type { LoweredBudget, Schedule, ScheduleChange } from '@capstan/client';
import { limitOf } from '../chat/choices.ts';
import { namesTiming, readTiming, type TimingFlags } from './read-timing.ts';

export interface DefinitionFlags extends TimingFlags {
  name?: string;
  agent?: string;
  /** False leaves it to the agent again. */
  profile?: string | false;
  maxUsd?: string;
  maxTokens?: string;
  maxSeconds?: string;
  onApproval?: Schedule['approvals']['onApproval'];
  skipApprovals?: string;
}

type Stored = Pick<Schedule, 'cadence' | 'timeZone' | 'budget' | 'approvals'>;

/** Only the fields that the flags name. The API replaces a field whole, so `stored` completes it. */
export function readChange(flags: DefinitionFlags, stored?: Stored): ScheduleChange {
  const { name, agent, profile } = flags;
  return withoutUndefined({
    name,
    agent,
    profile: profile === false ? null : profile,
    ...(namesTiming(flags) && readTiming(flags, stored)),
    budget: budgetOf(flags, stored?.budget),
    approvals: approvalsOf(flags, stored?.approvals),
  });
}

function budgetOf(flags: DefinitionFlags, stored: LoweredBudget = {}): LoweredBudget | undefined {
  const { maxUsd, maxTokens, maxSeconds } = flags;
  if ((maxUsd ?? maxTokens ?? maxSeconds) === undefined) return undefined;
  const limit = (unit: keyof LoweredBudget, text: string | undefined): number | undefined =>
    text === 'none' ? undefined : (limitOf(unit, text) ?? stored[unit]);
  return withoutUndefined({
    usd: limit('usd', maxUsd),
    tokens: limit('tokens', maxTokens),
    seconds: limit('seconds', maxSeconds),
  });
}

function approvalsOf(
  { onApproval, skipApprovals }: DefinitionFlags,
  stored: Stored['approvals'] | undefined,
): ScheduleChange['approvals'] {
  if ((onApproval ?? skipApprovals) === undefined) return undefined;
  const skip = skipApprovals === undefined ? undefined : readSkip(skipApprovals);
  return { ...stored, ...withoutUndefined({ onApproval, skip }) };
}

function readSkip(text: string): Stored['approvals']['skip'] {
  if (text === 'all') return 'all';
  if (text === 'none') return [];
  const tools = text.split(',').map((tool) => tool.trim());
  if (tools.every((tool) => /^\S+$/.test(tool))) return tools;
  throw new Error('--skip-approvals takes the names of tools with commas between, all, or none.');
}

function withoutUndefined<T extends object>(value: T): Partial<T> {
  const given = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(given) as Partial<T>;
}
