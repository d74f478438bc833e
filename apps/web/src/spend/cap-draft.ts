import { EACH, type CapStanding, type SpendCap, type User } from '@capstan/client';
import { InputError } from '../api/errors.ts';

/** A cap as its form holds it. An empty text is a key left out. */
export type CapDraft = Record<keyof SpendCap, string>;

interface Option {
  value: string;
  label: string;
}

export function draftOf(cap?: SpendCap): CapDraft {
  const { name = '', user = '', team = '', agent = '', usd, tokens, per = 'month' } = cap ?? {};
  return { name, user, team, agent, per, usd: String(usd ?? ''), tokens: String(tokens ?? '') };
}

export function capOf({ name, user, team, agent, usd, tokens, per }: CapDraft): SpendCap {
  if (!usd && !tokens) throw new InputError('Give a limit in dollars, in tokens, or in both.');
  return {
    name,
    user: user || undefined,
    team: team.trim() || undefined,
    agent: agent || undefined,
    usd: usd ? Number(usd) : undefined,
    tokens: tokens ? Number(tokens) : undefined,
    per: per === 'day' ? 'day' : 'month',
  };
}

export function personOptions(
  users: Pick<User, 'id' | 'name' | 'archived'>[],
  standing?: CapStanding,
): Option[] {
  const active = users.filter(({ archived }) => !archived);
  const namesakes = Map.groupBy(active, ({ name }) => name);
  const people = active.map(({ id, name }) => ({
    value: id,
    label: namesakes.get(name)?.length === 1 ? name : `${name} (${id.slice(0, 8)})`,
  }));
  const options = [
    { value: '', label: 'Everyone together' },
    { value: EACH, label: 'Each person separately' },
    ...people.toSorted((a, b) => a.label.localeCompare(b.label)),
  ];
  return withCurrent(options, standing?.cap.user, standing?.userName);
}

export function agentOptions(agents: { name: string }[], standing?: CapStanding): Option[] {
  const options = [
    { value: '', label: 'All agents together' },
    { value: EACH, label: 'Each agent separately' },
    ...agents.map(({ name }) => ({ value: name, label: name })),
  ];
  return withCurrent(options, standing?.cap.agent);
}

// The list may lack what the cap names: it is still loading, or this person may not read it.
function withCurrent(options: Option[], value = '', label?: string | null): Option[] {
  const isListed = options.some((option) => option.value === value);
  return isListed ? options : [...options, { value, label: label ?? value }];
}
