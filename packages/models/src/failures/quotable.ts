import { clip } from '@capstan/contracts';

const MAX_LENGTH = 600;
const HIDDEN = '[hidden]';

// A shorter key, such as the "x" given to a local server, is also part of ordinary words.
const DISTINCTIVE_KEY_LENGTH = 6;

const KEY_SHAPES = [
  /\b(?:sk|pk|rk|gsk|csk|xai|hf|pplx|nvapi)[-_][\w*.-]{7,}[\w*]/g,
  /\bAIza[\w-]{20,}/g,
  /\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(?<=\b(?:Bearer|Basic) )(?=[a-z]*[^a-z ])[\w+/=*.~-]{8,}/g,
  /(?<=(?:key|token|secret|password)["']?(?:=|: ?["']?))(?=[\w+/=*.~-]*\d)[\w+/=*.~-]{8,}/gi,
  /(?<=:\/\/)[^\s/@]+(?=@)/g,
  /\b(?=[a-z]*\d)[a-z\d]{32,}\b/gi,
];

/** A provider's words as one short line, without the key or anything that looks like one. */
export function quotable(words: string, apiKey: string | undefined): string {
  // The key goes before any cut, which could leave half of it unrecognised.
  const start = clip(withoutKey(words, apiKey).trim(), MAX_LENGTH * 4);
  const line = start.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const safe = KEY_SHAPES.reduce((text, shape) => text.replace(shape, HIDDEN), line);
  return (safe.length > MAX_LENGTH ? `${safe.slice(0, MAX_LENGTH)}…` : safe).toWellFormed();
}

function withoutKey(words: string, apiKey: string | undefined): string {
  const key = apiKey?.trim().toWellFormed();
  if (!key) return words;
  if (key.length < DISTINCTIVE_KEY_LENGTH) {
    return words.replace(/[\w-]+/g, (word) => (word === key ? HIDDEN : word));
  }
  const spellings = [key, encodeURIComponent(key), JSON.stringify(key).slice(1, -1)];
  return spellings.reduce((text, spelling) => text.replaceAll(spelling, HIDDEN), words);
}
