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
  const lacksAPrice = Object.values(profile.models).some((model) => !model.usdPerMillion);
  const isWorkPriced = profile.models[profile.stages.direct.model]?.usdPerMillion !== undefined;
  const usd = lowest(budget.usd, profile.maxUsd);
  const tokens = budget.tokens ?? (lacksAPrice ? UNPRICED_TOKENS : null);
  const steps = Math.ceil(maxActions / ACTIONS_A_STEP);
  const { autoGrant } = budget;
  return {
    usd: lowest(usd, lowered.usd),
    tokens: lowest(tokens, lowered.tokens),
    unpricedOnly: budget.tokens === undefined && lowered.tokens === undefined,
    seconds: Math.min(budget.seconds, lowered.seconds ?? Infinity),
    calls: BASE_CALLS + steps * CALLS_A_STEP[isWorkPriced ? 'priced' : 'unpriced'],
    onExhausted: budget.onExhausted,
    // A limit that a person chose is raised only by that person.
    autoGrant: autoGrant && {
      times: autoGrant.times,
      usd: binds(lowered.usd, usd) ? undefined : autoGrant.usd,
      tokens: binds(lowered.tokens, tokens) ? undefined : autoGrant.tokens,
    },
  };
}

function binds(chosen: number | undefined, usual: number | null): boolean {
  return chosen !== undefined && chosen <= (usual ?? Infinity);
}

function lowest(...limits: (number | null | undefined)[]): number | null {
  const set = limits.filter((limit) => typeof limit === 'number');
  return set.length > 0 ? Math.min(...set) : null;
}
