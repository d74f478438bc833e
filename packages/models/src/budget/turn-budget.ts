import {
  UNPRICED_TOKENS,
  type AgentConfig,
  type LoweredBudget,
  type ProfileSnapshot,
  type Stage,
  type TurnBudget,
  type TurnCommand,
} from '@capstan/contracts';

const BASE_CALLS = 8;
const CALLS_A_STEP = { priced: 96, unpriced: 24 };

// A step counts as several if its agent may make more tool calls than usual.
const ACTIONS_A_STEP = 100;

/** The limits of one turn: the lowest of its agent's, its profile's and the person's own. */
export function turnBudget(
  agent: AgentConfig,
  profile: ProfileSnapshot,
  lowered: LoweredBudget = {},
): TurnBudget {
  const { budget } = agent;
  const lacksAPrice = Object.values(profile.models).some((model) => !model.usdPerMillion);
  const usd = lowest(budget.usd, profile.maxUsd);
  const tokens = budget.tokens ?? (lacksAPrice ? UNPRICED_TOKENS : null);
  const { autoGrant } = budget;
  return {
    usd: lowest(usd, lowered.usd),
    tokens: lowest(tokens, lowered.tokens),
    unpricedOnly: budget.tokens === undefined && lowered.tokens === undefined,
    seconds: Math.min(budget.seconds, lowered.seconds ?? Infinity),
    calls: callCeiling({ agent, profile }, 'direct', 1),
    onExhausted: budget.onExhausted,
    // A limit that a person chose is raised only by that person.
    autoGrant: autoGrant && {
      times: autoGrant.times,
      usd: binds(lowered.usd, usd) ? undefined : autoGrant.usd,
      tokens: binds(lowered.tokens, tokens) ? undefined : autoGrant.tokens,
    },
  };
}

/** The guard against loops, for so many steps of that stage. A direct turn is one step. */
export function callCeiling(
  { agent, profile }: Pick<TurnCommand, 'agent' | 'profile'>,
  stage: Stage,
  steps: number,
): number {
  const isPriced = profile.models[profile.stages[stage].model]?.usdPerMillion !== undefined;
  const weight = Math.ceil(agent.maxActions / ACTIONS_A_STEP);
  return BASE_CALLS + steps * weight * CALLS_A_STEP[isPriced ? 'priced' : 'unpriced'];
}

function binds(chosen: number | undefined, usual: number | null): boolean {
  return chosen !== undefined && chosen <= (usual ?? Infinity);
}

function lowest(...limits: (number | null | undefined)[]): number | null {
  const set = limits.filter((limit) => typeof limit === 'number');
  return set.length > 0 ? Math.min(...set) : null;
}
