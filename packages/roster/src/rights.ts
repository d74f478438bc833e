import {
  defaultProfile,
  isOpenTo,
  isRemote,
  UNPRICED_TOKENS,
  type AgentConfig,
  type AgentRights,
  type Catalogue,
  type PersonalBudget,
  type User,
} from '@capstan/contracts';
import { namesServer } from '@capstan/tools';

/**
 * Administrators give people tools, models and money by opening agents to them. So what a person
 * may give an agent of their own is what those agents have. Undefined if none is open to them.
 */
export function rightsOf(user: Pick<User, 'teams'>, catalogue: Catalogue): AgentRights | undefined {
  const open = catalogue.agents.filter((agent) => isOpenTo(agent, user) && !isRemote(agent));
  if (open.length === 0) return undefined;
  const hidden = catalogue.mcpServers.filter((server) => !isOpenTo(server, user));
  const grants = new Set(open.flatMap(({ tools }) => tools));
  return {
    tools: [...grants].filter((grant) => !hidden.some(({ name }) => namesServer(grant, name))),
    profiles: profilesOf(open, catalogue),
    budget: largestBudget(open),
  };
}

/** The highest limit on tokens that may be set. Any limit lifts the one on models without a price. */
export function mostTokens({ budget }: AgentRights): number {
  return budget.tokens ?? UNPRICED_TOKENS;
}

/** The default comes first, and those that are disabled last. */
function profilesOf(agents: AgentConfig[], { profiles }: Catalogue): string[] {
  const fallback = defaultProfile(profiles)?.name;
  const isOffered = (name: string): boolean =>
    agents.some(
      (agent) => (agent.profile ?? fallback) === name || (agent.profiles?.includes(name) ?? true),
    );
  return profiles
    .filter(({ name }) => isOffered(name))
    .map(({ name, disabled }) => ({ name, rank: name === fallback ? -1 : Number(disabled) }))
    .toSorted((one, other) => one.rank - other.rank)
    .map(({ name }) => name);
}

function largestBudget(agents: AgentConfig[]): PersonalBudget {
  const largest = (key: 'usd' | 'tokens' | 'seconds'): number =>
    Math.max(...agents.map(({ budget }) => budget[key] ?? Infinity));
  const [usd, tokens] = [largest('usd'), largest('tokens')];
  return {
    usd: usd === Infinity ? null : usd,
    tokens: tokens === Infinity ? undefined : tokens,
    seconds: largest('seconds'),
    onExhausted: agents.some(({ budget }) => budget.onExhausted === 'ask') ? 'ask' : 'stop',
  };
}
