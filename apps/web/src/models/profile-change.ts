import {
  usualStageLevel,
  type ConfigDocument,
  type ConfigInput,
  type ProfileConfig,
  type ReasoningLevel,
} from '@capstan/client';
import { amountOf, ensureAsOpened, typed, withEdits } from '../admin/edits.ts';
import { STAGES, type StageName } from './words.ts';

type TextKey = 'name' | 'description' | 'model' | 'economyModel' | `${StageName}Model`;
type NumberKey = 'maxUsd' | 'maxOutputTokens' | 'temperature';
type StageLevels = Record<`${StageName}Level`, ReasoningLevel | 'inherit'>;

/** A profile as its form holds it. A blank leaves the key out. */
export interface ProfileFields extends Record<TextKey | NumberKey, string>, StageLevels {
  isDefault: boolean;
  isEnabled: boolean;
  reasoningLevels: ReasoningLevel[];
  reasoning: ReasoningLevel | '';
}

export function profileFields(profile?: ProfileConfig): ProfileFields {
  const stages = STAGES.flatMap((stage) => [
    [`${stage}Model`, profile?.stages[stage]?.model ?? ''],
    [`${stage}Level`, profile?.stages[stage]?.reasoning ?? usualStageLevel(stage)],
  ]);
  return {
    ...(Object.fromEntries(stages) as StageLevels & Record<`${StageName}Model`, string>),
    name: profile?.name ?? '',
    description: profile?.description ?? '',
    isDefault: profile?.default ?? false,
    isEnabled: !profile?.disabled,
    model: profile?.model ?? '',
    economyModel: profile?.economyModel ?? '',
    reasoningLevels: profile?.reasoningLevels ?? [],
    reasoning: profile?.reasoning ?? '',
    maxUsd: typed(profile?.maxUsd),
    maxOutputTokens: typed(profile?.maxOutputTokens),
    temperature: typed(profile?.temperature),
  };
}

export function profileChange(
  current: ConfigDocument,
  opened: ProfileConfig | undefined,
  edited: ProfileFields,
): ConfigInput {
  const name = edited.name.trim();
  const stored = current.profiles.find((profile) => profile.name === name);
  ensureAsOpened('a profile', name, stored, opened);
  const fields = withEdits(profileFields(stored), profileFields(opened), edited);
  return {
    profiles: [
      {
        name,
        description: fields.description,
        default: fields.isDefault || undefined,
        disabled: !fields.isEnabled,
        model: fields.model.trim() || undefined,
        economyModel: fields.economyModel.trim() || undefined,
        reasoningLevels: fields.reasoningLevels,
        reasoning: fields.reasoning || undefined,
        maxUsd: amountOf(fields.maxUsd),
        maxOutputTokens: amountOf(fields.maxOutputTokens),
        temperature: amountOf(fields.temperature),
        stages: stagesOf(fields, stored),
      },
    ],
  };
}

/** A level that nobody changed stays as it was written, so saving alone makes no new version. */
function stagesOf(fields: ProfileFields, stored?: ProfileConfig): ProfileConfig['stages'] {
  const entries = STAGES.flatMap((stage) => {
    const [level, before] = [fields[`${stage}Level`], stored?.stages[stage]?.reasoning];
    const model = fields[`${stage}Model`].trim() || undefined;
    const reasoning = level === usualStageLevel(stage) && level !== before ? undefined : level;
    return model || reasoning ? [[stage, { model, reasoning }] as const] : [];
  });
  return Object.fromEntries(entries);
}
