import type { AgentConfig, LoweredBudget, ProfileSnapshot, TurnBudget } from '@capstan/contracts';

const UNPRICED_TOKENS = 2_000_000;

const BASE_CALLS = 8;
const CALLS_A_STEP = { priced: 96, unpriced: 24 };

// A direct turn counts as one step, and as more if its agent may make more tool calls than usual.
const ACTIONS_A_STEP = 100;

/** The limits of one turn: the lowest of its agent's, its profile's and the person's own. */
export function turnBudget(
  { budget, maxActions }: AgentConfig,
  profile: ProfileSnapshot,
  lowered: LoweredBudget = {},
): TurnBudget {
  const isUnpriced = Object.values(profile.models).some((model) => !model.usdPerMillion);
  const tokens = lowest(budget.tokens, lowered.tokens);
  const isLowered = lowered.usd !== undefined || lowered.tokens !== undefined;
  const steps = Math.ceil(maxActions / ACTIONS_A_STEP);
  const defaultTokens = isUnpriced && budget.tokens === undefined ? UNPRICED_TOKENS : undefined;
  return {
    usd: lowest(budget.usd, profile.maxUsd, lowered.usd),
    tokens: lowest(tokens, defaultTokens),
    unpricedOnly: tokens === null,
    seconds: Math.min(budget.seconds, lowered.seconds ?? Infinity),
    calls: BASE_CALLS + steps * CALLS_A_STEP[isUnpriced ? 'unpriced' : 'priced'],
    onExhausted: budget.onExhausted,
    // A limit that a person chose is raised only by that person.
    autoGrant: isLowered ? undefined : budget.autoGrant,
  };
}

function lowest(...limits: (number | null | undefined)[]): number | null {
  const set = limits.filter((limit) => typeof limit === 'number');
  return set.length > 0 ? Math.min(...set) : null;
}
