import { reasoningLevelSchema, type ReasoningLevel } from '@capstan/contracts';

/** What a model's id tells about it. Providers' lists say little else. */
export interface ModelName {
  id: string;
  /** Its maker's series, such as `gpt`. Versions compare only within one. */
  series: string;
  /** The same for each release of one model, such as `claude-sonnet`. */
  family: string;
  version: number;
  /** From 0 for the smallest of a series, to 2 for a model that is not marked as small. */
  size: number;
  isChat: boolean;
  reasoningLevels: ReasoningLevel[];
}

const DATE = /[-@](\d{4}-\d\d-\d\d|\d\d-\d{4}|\d\d-\d\d|\d{8}|\d{3,4})(?=$|[-:])/g;
// A number that ends in "b" counts parameters.
const VERSION = /(?<![\d.])(\d{1,2})(?:[.-](\d))?(?![\d.]*b\b|\d)/;
const CHANNELS = new Set(['latest', 'preview', 'exp']);

const NOT_CHAT =
  /embed|rerank|moderation|guard|whisper|transcribe|tts|audio|voice|voxtral|orpheus|realtime|live|image|dall-e|sora|veo|lyria|banana|ocr|aqa|babbage|davinci|turbo-instruct|^ft:/;
// These chat, but only through other endpoints, or too slowly and dearly to be offered unasked.
const SPECIAL = /search|codex|computer-use|robotics|chat-?gpt|^gpt.*chat|^(gpt-[\d.]+|o\d)-pro/;

const SIZES = [/\b(nano|lite|luna|tiny)\b/, /\b(mini|haiku|flash|small)\b/];

const ALWAYS_REASONS = /^(o\d|gpt-5(?!\.)|gpt-oss|gemini-(2\.5|[3-9]).*pro)/;
const MAY_REASON = /^(gpt-[5-9]|claude-(3[.-]7|[a-z]+-[4-9]|[4-9])|gemini-(2\.5|[3-9]))/;

export function readModelName(id: string): ModelName {
  const undated = (id.split('/').at(-1) ?? id).toLowerCase().replaceAll(DATE, '');
  // Azure's spelling would pass for the newest version of all.
  const name = undated.replace('gpt-35', 'gpt-3.5');
  const [, major = 0, minor = 0] = VERSION.exec(name) ?? [];
  const words = name
    .replace(VERSION, '')
    .split(/[-:_ ]+/)
    .filter((word) => word !== '' && !CHANNELS.has(word));
  const size = SIZES.findIndex((pattern) => pattern.test(name));
  return {
    id,
    series: words[0] ?? '',
    family: words.join('-'),
    version: Number(`${major}.${minor}`),
    size: size === -1 ? SIZES.length : size,
    isChat: !NOT_CHAT.test(name) && !SPECIAL.test(name),
    reasoningLevels: levelsOf(name),
  };
}

function levelsOf(name: string): ReasoningLevel[] {
  if (ALWAYS_REASONS.test(name)) return ['low', 'medium', 'high'];
  return MAY_REASON.test(name) ? reasoningLevelSchema.options : [];
}
