import {
  DEFAULT_PROFILE,
  defaultProfile,
  profileSchema,
  UNSTORED_VERSION,
  type AgentConfig,
  type Catalogue,
  type ProfileConfig,
  type ReasoningLevel,
} from '@capstan/contracts';
import { refuse, type Refused } from './refusal.ts';

export interface ProfileChoice {
  /** The thread's profile, once its first turn has fixed one. */
  kept?: string | null;
  profile?: string;
  reasoning?: ReasoningLevel;
}

const STAND_IN: ProfileConfig = {
  ...profileSchema.parse({ name: DEFAULT_PROFILE }),
  version: UNSTORED_VERSION,
};

/** The thread's profile, else the person's, else the agent's, else the default. */
export function chooseProfile(
  { profiles }: Catalogue,
  agent: AgentConfig,
  { kept, profile: picked }: ProfileChoice,
): { profile: ProfileConfig } | Refused {
  if (kept && picked && picked !== kept) {
    const detail = `This thread keeps the profile "${kept}". Start a new one to use "${picked}".`;
    return refuse('profile_fixed', detail);
  }
  const own = agent.profile ?? defaultProfile(profiles)?.name;
  const name = kept ?? picked ?? own;
  if (name === undefined) return { profile: STAND_IN };

  const offered = profiles.filter(
    (entry) =>
      !entry.disabled && (entry.name === own || (agent.profiles?.includes(entry.name) ?? true)),
  );
  const profile = offered.find((entry) => entry.name === name);
  if (profile) return { profile };

  const advice = kept ? 'Start a new thread.' : describeOffer(offered);
  const stored = profiles.find((entry) => entry.name === name);
  if (stored?.disabled) {
    return refuse('profile_disabled', `The profile "${name}" is disabled. ${advice}`);
  }
  if (stored) {
    const detail = `The agent ${agent.name} does not offer the profile "${name}". ${advice}`;
    return refuse('profile_not_offered', detail);
  }
  return kept
    ? refuse('profile_deleted', `This thread's profile "${name}" has been deleted. ${advice}`)
    : refuse('unknown_profile', `There is no profile named "${name}". ${advice}`);
}

function describeOffer(offered: ProfileConfig[]): string {
  const shown = offered.slice(0, 20).map(({ name }) => name);
  if (shown.length === 0) return 'No other is on offer.';
  return `Choose one of: ${shown.join(', ')}${offered.length > shown.length ? ', …' : '.'}`;
}
