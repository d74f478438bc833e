const HEAD_SHARE = 0.7;

/** Keeps both ends of a long text, and says that the middle was cut. */
export function excerpt(text: string, maxCharacters: number, headShare = HEAD_SHARE): string {
  if (text.length <= maxCharacters) return text;
  const headLength = Math.floor(maxCharacters * headShare);
  const head = startOf(text, headLength);
  const tail = text.slice(text.length - maxCharacters + headLength).replace(/^\p{Surrogate}/u, '');
  return `${head}\n[… ${text.length - head.length - tail.length} characters cut …]\n${tail}`;
}

/** Keeps the start of a long text, and ends it with an ellipsis, which counts towards the limit. */
export function clip(text: string, maxCharacters: number): string {
  return text.length <= maxCharacters ? text : `${startOf(text, maxCharacters - 1)}…`;
}

/** Clips a text once each run of white space has become one space. */
export function inLine(text: string, maxCharacters: number): string {
  return clip(text.replaceAll(/\s+/g, ' ').trim(), maxCharacters);
}

/** For a list in a prompt: others' words can neither start a line of it nor close its fence. */
export function inertLine(text: string, maxCharacters: number): string {
  return inLine(text, maxCharacters).replaceAll('<', '&lt;');
}

function startOf(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Surrogate}$/u, '');
}
