import type { ModelRequest, Prompt } from '@capstan/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Overflow } from '../../failures/model-error.ts';
import { anyPrompt, chat, fitted, promptOf, prose, user } from '../../testing/prompts.ts';
import { sizeOfContent } from '../count/count-tokens.ts';
import type { Room } from './fit-prompt.ts';
import { afterOverflow } from './overflow.ts';

type Provider = (request: ModelRequest) => Overflow | undefined;

const ROOM = { window: 128_000, outputTokens: 4096 };

interface Habits {
  window: number;
  /** Its count of the input, as a multiple of ours. */
  scale: number;
  countsOutput: boolean;
  tells: 'nothing' | 'window' | 'both';
}

function provider({ window, scale, countsOutput, tells }: Habits): Provider {
  return (request) => {
    const inputTokens = Math.ceil(sizeOfContent(request) * scale);
    const output = countsOutput ? request.parameters.maxOutputTokens : 0;
    if (inputTokens + output <= window) return undefined;
    return { nothing: {}, window: { window }, both: { window, inputTokens } }[tells];
  };
}

function call(prompt: Prompt, room: Room, send: Provider) {
  const sent: ModelRequest[] = [];
  for (let { learntWindow } = room; ;) {
    const { content, outputTokens } = fitted(prompt, { ...room, learntWindow });
    const request = { ...content, parameters: { maxOutputTokens: outputTokens } };
    const count = sent.push(request);
    const overflow = send(request);
    if (!overflow) return { sent, learntWindow };
    const next = afterOverflow({ prompt, room, request, overflow, count });
    if ('tooLarge' in next) return { sent, ...next };
    learntWindow = next.window;
  }
}

const anyHabits = fc.record<Habits>({
  window: fc.constantFrom(3000, 4096, 8192, 32_768),
  scale: fc.constantFrom(0.5, 1, 1.5),
  countsOutput: fc.boolean(),
  tells: fc.constantFrom('nothing', 'window', 'both'),
});

it('gets any thread through within four retries, and then at once', async () => {
  const anyWindow = fc.constantFrom(undefined, 128_000, 1_000_000);
  await fc.assert(
    fc.property(anyPrompt, anyHabits, anyWindow, (prompt, habits, window) => {
      const room = { ...ROOM, window };
      const { sent, ...outcome } = call(prompt, room, provider(habits));
      expect(outcome).not.toHaveProperty('tooLarge');
      expect(sent.length).toBeLessThanOrEqual(5);
      const sizes = sent.map(sizeOfContent);
      expect(sizes).toEqual(sizes.toSorted((left, right) => right - left));
      expect(call(prompt, { ...room, ...outcome }, provider(habits)).sent).toHaveLength(1);
    }),
    { seed: 4, numRuns: 120 },
  );
});

it('goes straight to a window that the provider states', () => {
  const send = provider({ window: 8192, scale: 1, countsOutput: true, tells: 'window' });
  expect(call(promptOf(chat(100, 2000)), ROOM, send)).toMatchObject({
    sent: { length: 2 },
    learntWindow: 8192,
  });
});

it('allows for a provider that counts more than we do', () => {
  const send = provider({ window: 8192, scale: 2, countsOutput: true, tells: 'both' });
  expect(call(promptOf(chat(100, 2000)), ROOM, send)).toMatchObject({
    sent: { length: 2 },
    learntWindow: 4096,
  });
});

it('gives up no more than half of a window that a growing thread has just passed', () => {
  const send = provider({ window: 32_768, scale: 1, countsOutput: false, tells: 'nothing' });
  const { sent, learntWindow } = call(promptOf(chat(50, 2000)), ROOM, send);
  expect(sent).toHaveLength(2);
  expect(learntWindow).toBeGreaterThan(16_384);
});

it('drops history, and not the message, when the message takes most of the window', () => {
  const message = user(prose(18_000));
  const send = provider({ window: 8192, scale: 1, countsOutput: false, tells: 'nothing' });
  const outcome = call(promptOf(chat(20, 2000), { messages: [message] }), ROOM, send);
  expect(outcome).not.toHaveProperty('tooLarge');
  expect(outcome.sent.at(-1)?.messages.at(-1)).toEqual(message);
});

it.each([
  ['nothing', /^This message is too large for the model's context window: the provider/],
  ['both', /^This message is too large for the model's context window of 8,192 tokens/],
] as const)(
  'refuses a message that is itself too large, where the provider tells %s',
  (tells, reason) => {
    const send = provider({ window: 8192, scale: 1, countsOutput: true, tells });
    const outcome = call(promptOf([], { messages: [user(prose(60_000))] }), ROOM, send);
    expect(outcome).toMatchObject({ tooLarge: expect.stringMatching(reason) });
    expect(outcome.sent.length).toBeLessThanOrEqual(tells === 'both' ? 1 : 5);
  },
);

it('stops asking a provider that reports an overflow for everything', () => {
  const outcome = call(promptOf(chat(100, 2000)), ROOM, () => ({}));
  expect(outcome).toMatchObject({ sent: { length: 5 }, tooLarge: expect.any(String) });
});
