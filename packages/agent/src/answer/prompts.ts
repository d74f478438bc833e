export const CONTINUE = `Your answer was cut off by the output limit. Continue from the very \
character at which it stopped. Repeat nothing, and add no introduction.`;

export function mendPrompt(complaint: string): string {
  return `Your answer cannot be used: ${complaint}. Write the whole answer again, as one JSON value \
that meets the schema, with no text before or after it.`;
}
