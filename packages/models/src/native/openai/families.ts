import type { ThinkingForm, Traits, Wish } from '../native-api.ts';

const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high'] as const;
type Effort = (typeof EFFORTS)[number];

interface Family {
  models: RegExp;
  /** Absent if it does not reason. */
  least?: Effort;
  /** Without it, the model reasons only when asked. */
  reasonsByDefault?: boolean;
}

// The first that matches decides.
const FAMILIES: Family[] = [
  { models: /^(ft:)?(gpt-[34]|chatgpt)|^gpt-.*-chat\b/ },
  { models: /^gpt-5-pro/, least: 'high', reasonsByDefault: true },
  { models: /^gpt-5\.\d+-pro/, least: 'medium', reasonsByDefault: true },
  { models: /^(ft:)?o\d|codex|^gpt-6.*-astra/, least: 'low', reasonsByDefault: true },
  { models: /^gpt-5(-|$)/, least: 'minimal', reasonsByDefault: true },
  { models: /^gpt-5\.[1-4]\b/, least: 'none' },
  { models: /^gpt-\d/, least: 'none', reasonsByDefault: true },
];

// An Azure deployment may have any name, so its refusals have to tell.
const UNKNOWN: Omit<Family, 'models'> = { least: 'none' };

function familyOf(familyName: string): Omit<Family, 'models'> {
  return FAMILIES.find(({ models }) => models.test(familyName)) ?? UNKNOWN;
}

export function mayReason(familyName: string): boolean {
  return familyOf(familyName).least !== undefined;
}

export function traitsOf({ familyName, level, answerSchema }: Wish): Traits {
  const { least, reasonsByDefault } = familyOf(familyName);
  const always = {
    takesSchema: answerSchema?.type === 'object',
    takesTemperature: least === undefined || least === 'none',
  };
  if (!least) return { ...always, thinkingForms: [] };
  if (!level) return { ...always, thinkingForms: reasonsByDefault ? formsOf(undefined) : [] };

  const first = Math.max(EFFORTS.indexOf(level), EFFORTS.indexOf(least));
  const last = Math.max(first, EFFORTS.indexOf('low'));
  return { ...always, thinkingForms: EFFORTS.slice(first, last + 1).flatMap(formsOf) };
}

function formsOf(effort: Effort | undefined): ThinkingForm[] {
  const name = effort ?? 'default';
  const plain = {
    name,
    excludesTemperature: effort !== 'none',
    fields: effort ? { reasoning: { effort } } : {},
  };
  if (effort === 'none' || effort === 'minimal') return [plain];
  // Only a verified organisation may have summaries.
  const fields = { reasoning: { effort, summary: 'auto' } };
  return [{ name: `${name} with summary`, excludesTemperature: true, fields }, plain];
}
