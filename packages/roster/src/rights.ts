import {
  defaultProfile,
  EACH,
  isOpenTo,
  isRemote,
  PERSONAL_AGENTS,
  UNPRICED_TOKENS,
  type AgentConfig,
  type AgentRights,
  type Catalogue,
  type PersonalBudget,
  type SpendCap,
  type User,
} from '@capstan/contracts';
import { namesServer } from '@capstan/tools';

/** Why a person has no rights to give. */
export const NO_RIGHTS =
  'A personal agent takes its models, tools and budget from the agents that an administrator has ' +
  'opened to you. Either none is open to you, or each has a spend cap of its own: an administrator ' +
  'must then set a cap on personal agents too.';

type Person = Pick<User, 'id' | 'teams'>;

/**
 * Administrators give people tools, models and money by opening agents to them. So what a person
 * may give an agent of their own is what those agents have. Undefined if none lends to them.
 */
export function rightsOf(user: Person, catalogue: Catalogue): AgentRights | undefined {
  const lenders = lendersTo(user, catalogue);
  if (lenders.length === 0) return undefined;
  const hidden = catalogue.mcpServers.filter((server) => !isOpenTo(server, user));
  const grants = new Set(lenders.flatMap(({ tools }) => tools));
  return {
    tools: [...grants].filter((grant) => !hidden.some(({ name }) => namesServer(grant, name))),
    profiles: profilesOf(lenders, catalogue),
    budget: largestBudget(lenders),
  };
}

/** The highest limit on tokens that may be set. Any limit lifts the one on models without a price. */
export function mostTokens({ budget }: AgentRights): number {
  return budget.tokens ?? UNPRICED_TOKENS;
}

/** A copy would escape an agent's own cap, so such an agent lends only if copies are capped too. */
function lendersTo(user: Person, { agents, spendCaps }: Catalogue): AgentConfig[] {
  const capped = new Set(spendCaps.filter((cap) => binds(cap, user)).map(({ agent }) => agent));
  return agents
    .filter((agent) => isOpenTo(agent, user) && !isRemote(agent))
    .filter(({ name }) => !capped.has(name) || capped.has(PERSONAL_AGENTS));
}

function binds({ user = EACH, team }: SpendCap, { id, teams }: Person): boolean {
  const isInTeam = team === undefined || teams.some((own) => team === EACH || team === own);
  return isInTeam && (user === EACH || user === id);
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
