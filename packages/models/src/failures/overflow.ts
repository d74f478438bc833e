import type { Complaint } from './complaint.ts';
import type { Overflow } from './model-error.ts';

const SIGNS = [
  /context[_ ](length|size|window|limit)[_ ](has been |is |was )?exceed/i,
  /(exceed\w*|(long|great|larg)er than|overflows)[_ ]([\w']+ ){0,4}context/i,
  /input tokens exceed the configured limit|loaded with (a )?context length of only/i,
  /max(imum)? (context|prompt|model|input|sequence) length/i,
  /(prompt|input)( \([^)]*\))? (is )?too long/i,
  /(input|prompt) token count\b.{0,40}exceeds/i,
  /reduce the length of the messages|exceeded model token limit|range of input length/i,
  /too many (input |prompt )?tokens\b(?!.*(wait|per (sec|min|hour|day)))/i,
  /`inputs`( tokens)?.{0,40}must (be <=|have less than)/,
  // A request that is larger than a whole minute's allowance will never pass as it is.
  /request too large for .*limit \d+, requested \d+/i,
];

// In each list the first that matches decides. A sum of input and output is never taken as input.
const WINDOW = [
  /\+ \d+ > (\d+)/,
  /(?:context(?: length| size| window| limit)?|(?:prompt|model|input|sequence) length)(?: is| of)?(?: only)? \(?(\d+)/i,
  /(\d+) maximum/i,
  /(?:tokens allowed|limit(?: of| is)?|must be <=|less than|should be \[1,):? \(?(\d+)/i,
];

const INPUT = [
  /(\d+) (?:tokens )?(?:in the messages|in your prompt|of text input|from the input messages)/i,
  /(\d+) (?:input |`inputs` )tokens/i,
  /(?:resulted in|(?:request|prompt) contains|too long:|token count(?: of)?|given:|current length is) \(?(\d+)/i,
  /(?:request|input|prompt) \((?:length )?(\d+)/i,
  /(\d+) \+ \d+ >/,
];

const MAX_WORDS = 2000;

/** Whether a complaint says that the request did not fit the window, and with which figures. */
export function overflowIn({ words, codes, figures }: Complaint): Overflow | undefined {
  const text = words.slice(0, MAX_WORDS).replaceAll(/(?<=\d),(?=\d{3}\b)/g, '');
  if (!SIGNS.some((sign) => sign.test(`${codes} ${text}`))) return undefined;
  return {
    window: figures?.n_ctx || firstFigure(WINDOW, text),
    inputTokens: figures?.n_prompt_tokens || firstFigure(INPUT, text),
  };
}

function firstFigure(patterns: RegExp[], text: string): number | undefined {
  return patterns.map((pattern) => Number(pattern.exec(text)?.[1])).find((figure) => figure > 0);
}
