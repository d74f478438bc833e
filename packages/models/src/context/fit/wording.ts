import type { Notice } from '@capstan/contracts';
import { likelyInputTokens, type Content } from '../count/count-tokens.ts';

const figure = (tokens: number): string => Math.floor(tokens).toLocaleString('en-US');

export function historyNotice(dropped: number): Notice {
  const turns = dropped === 1 ? 'first turn' : `first ${figure(dropped)} turns`;
  const text =
    dropped > 0
      ? `This chat is long, so the model saw at most extracts of its ${turns}.`
      : 'An earlier turn of this chat is long, so the model saw only part of it.';
  return { code: 'history_compacted', text };
}

export const RESULTS_CUT: Notice = {
  code: 'results_cut',
  text: 'This turn has grown long, so the model saw only part of its results so far.',
};

/** `room` is what the window leaves for input. `standing` is the request without its message. */
export function whyTooLarge(
  { standing, request }: Record<'standing' | 'request', number>,
  { tools, window, room }: Record<'tools' | 'window' | 'room', number>,
): string {
  const ofWindow = `the model's context window of ${figure(window)} tokens`;
  if (standing > room) {
    const [what, remedy] =
      tools > 1
        ? [`instructions and its ${figure(tools)} tools`, 'Grant it fewer tools']
        : ['instructions', 'Shorten them'];
    return `The agent's ${what} are too large for ${ofWindow}: they take about ${figure(standing)}, and \
the answer needs room too. ${remedy}, or use a model with a larger window.`;
  }
  return `This message is too large for ${ofWindow}: it takes about ${figure(request)}, and there is \
room for ${figure(room - standing)}. Shorten it, or send it in parts.`;
}

export function whyRoundTooLarge(content: Content, window: number): string {
  return `This turn has grown too large for the model's context window of ${figure(window)} tokens: \
with its tool results cut, it still takes ${figure(likelyInputTokens(content))} or more, and the \
answer needs room too. Ask for less at once, or use a model with a larger window.`;
}

export function whyOverflowed(window: number | undefined): string {
  const ofSize = window === undefined ? '' : ` of ${figure(window)} tokens`;
  return `This message is too large for the model's context window${ofSize}: the provider refused it \
even with all else cut that can be. Shorten it, or send it in parts. If it is short, the agent's \
instructions and tools need a model with a larger window.`;
}
