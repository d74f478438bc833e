import type { ModelMessage } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { answer, round, user } from '../testing/prompts.ts';
import { withJsonPrompt } from './json-prompt.ts';

const prompted = (messages: ModelMessage[]): ModelMessage[] =>
  withJsonPrompt({
    messages,
    tools: [],
    answerSchema: { type: 'array' },
    parameters: { maxOutputTokens: 10 },
  }).messages;

it("leaves a thread's cached start alone, and stays in one place while tools are called", () => {
  const earlier: ModelMessage[] = [{ role: 'system', text: 'Help.' }, user('Hi.'), answer('Hi.')];
  const asked = [...earlier, user('Which ships?')];
  const work = round('first', 'The Petrel');

  expect(prompted(asked)).toEqual([
    ...earlier,
    user(expect.stringMatching(/^Which ships\?[^]*JSON Schema[^]*"array"/)),
  ]);
  expect(prompted([...asked, ...work])).toEqual([...prompted(asked), ...work]);
});
