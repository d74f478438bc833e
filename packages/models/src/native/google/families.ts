import type { ReasoningLevel } from '@capstan/contracts';
import type { ThinkingForm, Traits, Wish } from '../native-api.ts';
import { thinkingBudget } from '../request/thinking-budget.ts';

interface Family {
  models: RegExp;
  /** How it is asked to think. Absent if it cannot. */
  style?: 'budget' | 'level';
  /** The smallest budget with which it thinks. */
  leastBudget?: number;
  alwaysThinks?: boolean;
  /** Levels that it lacks, and what stands in for them. */
  levels?: Partial<Record<ReasoningLevel, string>>;
}

// The first that matches decides.
const FAMILIES: Family[] = [
  { models: /gemini-(1|2\.0)|gemma-[23]/ },
  { models: /gemini-2\.5-pro/, style: 'budget', leastBudget: 128, alwaysThinks: true },
  { models: /gemini-2\.5/, style: 'budget', leastBudget: 512 },
  { models: /gemini-3-pro/, style: 'level', levels: { none: 'LOW', medium: 'HIGH' } },
  { models: /gemini-3(\.[156])?-flash/, style: 'level', levels: { none: 'MINIMAL' } },
];

const NEWEST: Omit<Family, 'models'> = { style: 'level', levels: { none: 'LOW' } };

export function traitsOf(wish: Wish): Traits {
  const family = FAMILIES.find(({ models }) => models.test(wish.familyName)) ?? NEWEST;
  const isOlder = family.style !== 'level';
  return {
    thinkingForms: family.style ? formsFor(family, wish) : [],
    // From Gemini 3 on, Google warns that a lower temperature makes the model loop.
    takesTemperature: isOlder,
    takesSchema: !isOlder || wish.conversation.tools.length === 0,
  };
}

function formsFor(family: Omit<Family, 'models'>, { level, ceiling }: Wish): ThinkingForm[] {
  const { style, levels, leastBudget = 128, alwaysThinks } = family;
  if (!level) return [form('default', { includeThoughts: true })];

  const wanted = level === 'none' ? 0 : thinkingBudget(level, ceiling);
  const least = alwaysThinks ? leastBudget : 0;
  const budget = wanted < leastBudget ? least : wanted;
  const budgeted = form(budget ? 'budget' : 'off', {
    thinkingBudget: budget,
    includeThoughts: budget > 0,
  });
  if (style === 'budget') return [budgeted];

  const names = [levels?.[level] ?? level.toUpperCase(), ...(level === 'none' ? ['LOW'] : [])];
  const levelled = names.map((name) => form(name, { thinkingLevel: name, includeThoughts: true }));
  return [...levelled, budgeted];
}

function form(name: string, thinkingConfig: object): ThinkingForm {
  return { name, excludesTemperature: false, fields: { thinkingConfig } };
}
