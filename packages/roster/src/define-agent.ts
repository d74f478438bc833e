import {
  DEFAULT_BUDGET,
  type AgentChange,
  type AgentDefinition,
  type AgentRights,
  type NewAgent,
  type PersonalBudget,
} from '@capstan/contracts';
import { commonGrants } from '@capstan/tools';
import { mostTokens } from './rights.ts';
import { budgetWithin } from './working-for.ts';

const MOST_CHOICES_SHOWN = 20;

/** `excesses` has a sentence for each thing that was asked for beyond the person's rights. */
type Defined<Definition> = { definition: Definition } | { excesses: string[] };

export function newDefinition(wanted: NewAgent, rights: AgentRights): Defined<AgentDefinition> {
  const blank: AgentDefinition = {
    name: wanted.name,
    description: '',
    instructions: wanted.instructions,
    mode: 'direct',
    tools: [],
    budget: budgetWithin(DEFAULT_BUDGET, rights),
    shared: false,
    teams: [],
    handsTo: [],
  };
  const changed = changedDefinition(blank, wanted, rights);
  return 'excesses' in changed ? changed : { definition: { ...blank, ...changed.definition } };
}

/** Only what is new is checked, so that losing a right does not stand in the way of other edits. */
export function changedDefinition(
  before: AgentDefinition,
  { profile = before.profile, budget: limits, ...rest }: AgentChange,
  rights: AgentRights,
): Defined<Partial<AgentDefinition>> {
  const { tokens, ...merged } = { ...before.budget, ...limits };
  const budget = { ...merged, tokens: tokens ?? undefined };
  const excesses = [
    ...toolExcesses(rest.tools?.filter((grant) => !before.tools.includes(grant)) ?? [], rights),
    ...(profile && profile !== before.profile ? profileExcesses(profile, rights) : []),
    ...budgetExcesses(before.budget, budget, rights),
  ];
  if (excesses.length > 0) return { excesses };
  return { definition: { ...rest, profile: profile ?? undefined, budget } };
}

function toolExcesses(grants: string[], { tools }: AgentRights): string[] {
  const beyond = grants.filter((grant) => commonGrants([grant], tools).length === 0);
  if (beyond.length === 0) return [];
  const named = listOf(beyond.map((grant) => JSON.stringify(grant)));
  return [`tools: no agent that is open to you passes on ${named}. ${offer(tools)}`];
}

function profileExcesses(profile: string, { profiles }: AgentRights): string[] {
  if (profiles.includes(profile)) return [];
  return [`profile: no agent that is open to you passes on "${profile}". ${offer(profiles)}`];
}

function budgetExcesses(
  before: PersonalBudget,
  wanted: PersonalBudget,
  rights: AgentRights,
): string[] {
  const allowed = budgetWithin(wanted, rights);
  const bounds = {
    usd: `at most ${rights.budget.usd}`,
    tokens: `at most ${mostTokens(rights)}`,
    seconds: `at most ${rights.budget.seconds}`,
    onExhausted: '"stop"',
  };
  return (['usd', 'tokens', 'seconds', 'onExhausted'] as const)
    .filter((key) => wanted[key] !== before[key] && wanted[key] !== allowed[key])
    .map((key) => `budget.${key}: must be ${bounds[key]}, which is what your agents may have.`);
}

function offer(choices: string[]): string {
  return choices.length > 0 ? `Choose from: ${listOf(choices)}.` : 'There are none to choose from.';
}

function listOf(items: string[]): string {
  const more = items.length - MOST_CHOICES_SHOWN;
  return items.slice(0, MOST_CHOICES_SHOWN).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
