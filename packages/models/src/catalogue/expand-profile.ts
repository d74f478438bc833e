import {
  isRemote,
  stageSchema,
  usualStageLevel,
  type AgentConfig,
  type Catalogue,
  type ProfileConfig,
  type ProfileSnapshot,
  type ReasoningLevel,
  type ResolvedModel,
  type Stage,
} from '@capstan/contracts';
import { chooseProfile, type ProfileChoice } from './choose-profile.ts';
import { refuse, type Refused } from './refusal.ts';
import { baseModelOf, resolveModel } from './resolve-model.ts';

export type Expansion = { snapshot: ProfileSnapshot } | Refused;

const STAGES: Stage[] = ['direct', ...stageSchema.options];

/** All that a turn of this agent needs to know about its models, or why it can have none. */
export function expandProfile(
  catalogue: Catalogue,
  agent: AgentConfig,
  choice: ProfileChoice = {},
): Expansion {
  const chosen = chooseProfile(catalogue, agent, choice);
  return 'refusal' in chosen ? chosen : snapshotOf(catalogue, chosen.profile, choice.reasoning);
}

/** In tokens, of the model that would answer a direct turn. Infinite if that is not known. */
export function contextWindowOf(
  catalogue: Catalogue,
  agent: AgentConfig | undefined,
  choice: ProfileChoice,
): number {
  if (!agent || isRemote(agent)) return Infinity;
  const expansion = expandProfile(catalogue, agent, choice);
  if ('refusal' in expansion) return Infinity;
  const { models, stages } = expansion.snapshot;
  return models[stages.direct.model]?.contextWindow ?? Infinity;
}

export function snapshotOf(
  { providers }: Catalogue,
  profile: ProfileConfig,
  chosenLevel?: ReasoningLevel,
): Expansion {
  const { name, version, economyModel, temperature, maxOutputTokens, maxUsd } = profile;
  const level = chosenLevel ?? profile.reasoning;
  if (level && level !== profile.reasoning && !profile.reasoningLevels.includes(level)) {
    return refuseLevel(profile, level);
  }
  const base = baseModelOf(providers, profile);
  if (!base) {
    const advice = 'Name one in it, or list a model under a provider.';
    return refuse('no_model', `The profile "${name}" has no model. ${advice}`);
  }

  const stages = Object.fromEntries(
    STAGES.map((stage) => {
      const own = stage === 'direct' ? undefined : profile.stages[stage];
      const setting = own?.reasoning ?? usualStageLevel(stage);
      const reasoning = setting === 'inherit' ? level : setting;
      return [stage, { model: own?.model ?? base, reasoning }];
    }),
  ) as ProfileSnapshot['stages'];

  const models: Record<string, ResolvedModel> = {};
  const named = [...Object.values(stages).map(({ model }) => model), economyModel ?? base];
  for (const reference of new Set(named)) {
    const resolved = resolveModel(providers, reference);
    if ('problem' in resolved) {
      return refuse('no_model', `The profile "${name}" cannot be used: ${resolved.problem}.`);
    }
    models[reference] = resolved.model;
  }
  return {
    snapshot: { name, version, models, stages, economyModel, temperature, maxOutputTokens, maxUsd },
  };
}

function refuseLevel({ name, reasoningLevels }: ProfileConfig, level: ReasoningLevel): Refused {
  const advice =
    reasoningLevels.length > 0
      ? `Choose one of: ${reasoningLevels.join(', ')}.`
      : 'It has no choice of levels, so name none.';
  const detail = `The profile "${name}" does not offer the reasoning level "${level}". ${advice}`;
  return refuse('level_not_offered', detail);
}
