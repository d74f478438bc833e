import type { CallParameters, ReasoningLevel } from '@capstan/contracts';
import type { JsonObject } from '../../json.ts';
import type { Quirks } from '../quirks.ts';

/** A model that cannot stop thinking is asked to think as little as it can. */
const EFFORTS: Record<ReasoningLevel, string[]> = {
  none: ['none', 'minimal', 'low'],
  low: ['low'],
  medium: ['medium'],
  high: ['high'],
};

export const EVERY_EFFORT = [...new Set(Object.values(EFFORTS).flat())];

const FIXED_TEMPERATURE = /^(o\d|gpt-5(-(?!chat)|$)|kimi-k(2\.[5-9]|[3-9]))/;
const FIXED_WHILE_THINKING = /^(gpt-(5\.|[6-9])|claude-)/;

/** The effort that stands for a level, if the server takes any. */
export function effortFor(level: ReasoningLevel | undefined, quirks: Quirks): string | undefined {
  return level && EFFORTS[level].find((effort) => !quirks.refusedEfforts?.includes(effort));
}

/** The fields that say how much a model is to think. */
export function wireThinking(level: ReasoningLevel | undefined, quirks: Quirks): JsonObject {
  if (!level) return {};
  const effort = effortFor(level, quirks);
  const thinks = level !== 'none';
  const usual = { reasoning_effort: effort };
  switch (quirks.thinking) {
    case 'reasoning_effort':
      return usual;
    case 'reasoning':
      return { reasoning: effort && { effort } };
    case 'thinking':
      return { ...(thinks && usual), thinking: { type: thinks ? 'enabled' : 'disabled' } };
    case 'enable_thinking':
      return { enable_thinking: thinks };
    case 'chat_template_kwargs':
      return {
        ...usual,
        chat_template_kwargs: { enable_thinking: thinks, ...(thinks && usual) },
      };
  }
}

/** Left out, the temperature is the one that the model demands. */
export function wireTemperature(
  familyName: string,
  { temperature, reasoning }: CallParameters,
  quirks: Quirks,
): number | undefined {
  const thinks = reasoning !== undefined && reasoning !== 'none';
  const isFixed =
    quirks.refusesTemperature ||
    FIXED_TEMPERATURE.test(familyName) ||
    (thinks && FIXED_WHILE_THINKING.test(familyName));
  if (isFixed || temperature === undefined) return undefined;
  return Math.min(temperature, quirks.maxTemperature ?? Infinity);
}
