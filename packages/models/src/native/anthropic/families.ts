import type { ReasoningLevel } from '@capstan/contracts';
import type { ThinkingForm, Traits, Wish } from '../native-api.ts';
import type { Conversation } from '../request/conversation.ts';
import { thinkingBudget } from '../request/thinking-budget.ts';
import { canEnforce } from './answer-schema.ts';

interface Family {
  models: RegExp;
  /** How it is asked to think. Absent if it cannot. */
  style?: 'budget' | 'adaptive';
  /** The `thinking.type` with which it thinks least. Absent if it always thinks. */
  off?: 'disabled' | 'between_tools';
  thinksByDefault?: boolean;
  /** It refuses a thinking block once anything before that has changed, as compaction makes it. */
  bindsThinking?: boolean;
  fixedTemperature?: boolean;
  lacksSchemaMode?: boolean;
}

const BUDGETED = { style: 'budget', off: 'disabled' } as const;
const ADAPTIVE = { style: 'adaptive', fixedTemperature: true } as const;
const NEWEST = { ...ADAPTIVE, thinksByDefault: true, bindsThinking: true };

// The first that matches decides. A minor version has one digit, and a date has eight.
const FAMILIES: Family[] = [
  { models: /claude-3-7|claude-\w+-4(-0|-\d{8}|$)/, ...BUDGETED, lacksSchemaMode: true },
  { models: /claude-3/, lacksSchemaMode: true },
  { models: /claude-\w+-4-[15]\b/, ...BUDGETED },
  { models: /claude-\w+-4-6\b/, style: 'adaptive', off: 'disabled' },
  { models: /claude-\w+-4-\d\b/, ...ADAPTIVE, off: 'disabled' },
  {
    models: /claude-(opus|sonnet)-5(?!-\d\b)/,
    ...ADAPTIVE,
    off: 'disabled',
    thinksByDefault: true,
  },
  { models: /claude-haiku-5-5\b/, ...NEWEST, off: 'disabled' },
  { models: /claude-sonnet-5-5\b/, ...NEWEST, off: 'between_tools' },
  { models: /claude/, ...NEWEST },
];

// Other makers' servers that speak this API know its oldest forms.
const UNKNOWN: Omit<Family, 'models'> = BUDGETED;

const LEAST_BUDGET = 1024;

export function traitsOf(wish: Wish): Traits {
  const family = FAMILIES.find(({ models }) => models.test(wish.familyName)) ?? UNKNOWN;
  return {
    thinkingForms: family.style ? formsFor(family, wish) : [],
    takesTemperature: !family.fixedTemperature,
    maxTemperature: 1,
    takesSchema: !family.lacksSchemaMode && canEnforce(wish.answerSchema ?? {}),
  };
}

function formsFor(family: Omit<Family, 'models'>, wish: Wish): ThinkingForm[] {
  const { off, style, thinksByDefault, bindsThinking = false } = family;
  const { level } = wish;
  if (!level) return thinksByDefault ? adaptive(undefined, bindsThinking) : [];
  if (level === 'none') {
    const least = off
      ? [{ name: off, excludesTemperature: false, fields: { thinking: { type: off } } }]
      : [];
    return [...least, ...(style === 'adaptive' ? adaptive('low', bindsThinking) : [])];
  }

  const budget_tokens = thinkingBudget(level, wish.ceiling);
  const fits = budget_tokens >= LEAST_BUDGET && !isInUnsignedLoop(wish.conversation);
  const fields = { thinking: { type: 'enabled', budget_tokens } };
  const budgeted = fits ? [{ name: 'budget', excludesTemperature: true, fields }] : [];
  if (style === 'adaptive') return [...adaptive(level, bindsThinking), ...budgeted];
  return fits ? [...budgeted, ...adaptive(level, false)] : [];
}

function adaptive(effort: ReasoningLevel | undefined, binds: boolean): ThinkingForm[] {
  const form = (name: string, more?: object): ThinkingForm => ({
    name,
    excludesTemperature: true,
    fields: {
      thinking: { type: 'adaptive', display: 'summarized', ...more },
      ...(effort && { output_config: { effort } }),
    },
  });
  const lenient = { block_binding: { prefix_mismatch_behavior: 'drop_block' } };
  return [...(binds ? [form('adaptive with binding', lenient)] : []), form('adaptive')];
}

/** With a budget, thinking cannot begin in the middle of a run of tool calls. */
function isInUnsignedLoop({ entries }: Conversation): boolean {
  const replies = entries.flatMap((entry) => (entry.role === 'assistant' ? [entry.pieces] : []));
  const lastAnswer = replies.findLastIndex((pieces) => pieces.every(({ type }) => type !== 'call'));
  const opening = replies[lastAnswer + 1];
  return opening !== undefined && opening[0]?.type !== 'thought';
}
