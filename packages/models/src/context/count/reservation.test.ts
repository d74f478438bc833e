import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, it } from 'vitest';
import { useMaker } from '../../testing/maker.ts';
import { answer, fitted, promptOf, prose, round, user } from '../../testing/prompts.ts';
import { type Content, mostInputTokens } from './count-tokens.ts';

// The longest that Anthropic documents, which it writes as soon as one tool is declared.
const TOOL_PREAMBLE = 675;

const coded = { type: 'string', description: prose(4000, '⌘⌥⎋') };
const variants = {
  name: 'n',
  description: '',
  inputSchema: { anyOf: [{ properties: { coded } }] },
};

describe.each(['anthropic', 'google', 'openai'] as const)('what %s is sent', (maker) => {
  it.each<[string, Content]>([
    ['stand-ins for tools', { messages: [user('Hi.'), ...round('a', 'Found.')], tools: [] }],
    ['a tool with variants', { messages: [user('Hi.')], tools: [variants] }],
    ['a JSON prompt', { messages: [user('Hi.')], tools: [], answerSchema: { oneOf: [coded] } }],
  ])('stays within the reservation, with %s', async (_, content) => {
    const body = await (await useMaker(maker)).wire(content);
    const billed = countTokens(JSON.stringify(body)) + (body.tools ? TOOL_PREAMBLE : 0);
    // The body's own field names are not billed.
    expect(billed - 150).toBeLessThanOrEqual(mostInputTokens(content));
  });
});

it("keeps to an input that is afforded, though history's calls need stand-ins", () => {
  const turns = Array.from({ length: 40 }, (_, n) => [
    user('Look.'),
    ...round(`${n}`, prose(200)),
    answer('Seen.'),
  ]);
  for (let inputTokens = 1000; inputTokens < 5000; inputTokens += 100) {
    const { content } = fitted(promptOf(turns), { outputTokens: 100, inputTokens });
    expect(mostInputTokens(content)).toBeLessThanOrEqual(inputTokens);
  }
});
