interface Limits {
  maxOutputTokens: number;
  /** For those of the family whose window the list lacks. */
  contextWindow?: number;
}

// The list has no output limits. The first that matches decides, and a server that gives less
// says so, which is remembered.
const FAMILIES: [models: RegExp, limits: Limits][] = [
  [/^(ft:)?gpt-(35|3\.5|4(-|$)|4o-2024-05-13)/, { maxOutputTokens: 4096 }],
  [/^(ft:|chat)?gpt-4o|^gpt-.*chat/, { maxOutputTokens: 16_384, contextWindow: 128_000 }],
  [/^gpt-(4\.1|oss)|codex-spark/, { maxOutputTokens: 32_000 }],
  [/^gpt-[5-9]/, { maxOutputTokens: 128_000 }],
  [/^o\d/, { maxOutputTokens: 100_000 }],
  [/^claude-3-(haiku|sonnet|opus)/, { maxOutputTokens: 4096 }],
  [/^claude-3[-.]5/, { maxOutputTokens: 8192 }],
  [/^claude-(4-opus|opus-4($|[-.][01]\b|-2025))/, { maxOutputTokens: 32_000 }],
  [/^claude-[a-z]+-(4[-.][6-9]|[5-9])/, { maxOutputTokens: 128_000 }],
  [/^claude-/, { maxOutputTokens: 64_000 }],
  [/^gemini-(1|2\.0)/, { maxOutputTokens: 8192 }],
  [/^gemini-[2-9]/, { maxOutputTokens: 64_000, contextWindow: 1_000_000 }],
  [/^deepseek-(reasoner|flash|v[4-9])|^grok-[4-9]/, { maxOutputTokens: 32_768 }],
];

export function familyLimits(name: string): Limits | undefined {
  return FAMILIES.find(([models]) => models.test(name))?.[1];
}
