import { describeAmount, type ProfileSettings, type ReasoningLevel } from '@capstan/client';

export type StageName = keyof ProfileSettings['stages'];

export const LEVEL_NAMES: Record<ReasoningLevel, string> = {
  none: 'No thinking',
  low: 'Low',
  medium: 'Medium',
  high: 'High',
};

export const LEVELS = Object.keys(LEVEL_NAMES) as ReasoningLevel[];

export const STAGE_WORDS: Record<StageName, { title: string; job: string }> = {
  router: { title: 'Router', job: 'Chooses between an answer and a plan' },
  planner: { title: 'Planner', job: 'Writes the plan' },
  expander: { title: 'Expander', job: 'Lists the items of a repeated step' },
  worker: { title: 'Worker', job: 'Runs the steps' },
  summary: { title: 'Summary', job: 'Shortens results' },
  verifier: { title: 'Verifier', job: 'Checks results' },
  synthesizer: { title: 'Synthesizer', job: 'Writes a plan’s answer' },
  subagent: { title: 'Sub-agent', job: 'Takes a delegated task' },
  memory: { title: 'Memory', job: 'Picks facts to remember' },
  judge: { title: 'Judge', job: 'Scores answers' },
};

export const STAGES = Object.keys(STAGE_WORDS) as StageName[];

export function describeLevels(levels: ReasoningLevel[]): string {
  return levels.map((level) => LEVEL_NAMES[level]).join(', ');
}

/** What differs between two versions of a profile. Without `before`, all that is set. */
export function describeChanges(
  before: ProfileSettings | undefined,
  after: ProfileSettings,
): [label: string, text: string][] {
  const old = before && factsOf(before);
  return Object.entries(factsOf(after)).flatMap(([label, text]): [string, string][] => {
    if (!old) return text ? [[label, text]] : [];
    return old[label] === text
      ? []
      : [[label, `${old[label] || 'not set'} → ${text || 'not set'}`]];
  });
}

function factsOf(settings: ProfileSettings): Record<string, string | undefined> {
  const { reasoning, maxUsd } = settings;
  const stages = STAGES.map((stage) => {
    const { model, reasoning: level } = settings.stages[stage] ?? {};
    const levelName = level === 'inherit' ? 'The turn’s level' : level && LEVEL_NAMES[level];
    return [STAGE_WORDS[stage].title, [model, levelName].filter(Boolean).join(' · ')] as const;
  });
  return {
    Description: settings.description,
    'Base model': settings.model,
    'Economy model': settings.economyModel,
    Levels: describeLevels(settings.reasoningLevels),
    'Usual level': reasoning && LEVEL_NAMES[reasoning],
    'Cost cap': maxUsd === undefined ? undefined : describeAmount(maxUsd, 'usd'),
    'Output ceiling': describeAmount(settings.maxOutputTokens, 'tokens'),
    Temperature: settings.temperature?.toString(),
    ...Object.fromEntries(stages),
  };
}
