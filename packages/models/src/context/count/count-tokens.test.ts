import type { ModelMessage } from '@capstan/contracts';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, it } from 'vitest';
import { prose, tools, user } from '../../testing/prompts.ts';
import { mostInputTokens, type Content } from './count-tokens.ts';

const TEXT = prose(4000);
const added = (more: Partial<Content>): number =>
  mostInputTokens({ messages: [], tools: [], ...more }) -
  mostInputTokens({ messages: [], tools: [] });

const reply = { role: 'assistant' as const, text: '', toolCalls: [] };

it.each<[string, Partial<Content>]>([
  ['a message', { messages: [user(TEXT)] }],
  ['a result', { messages: [{ role: 'tool', toolCallId: 'c', text: TEXT }] }],
  ['arguments', { messages: [{ ...reply, toolCalls: [{ id: 'c', name: 'n', arguments: TEXT }] }] }],
  ['reasoning that is sent back', { messages: [{ ...reply, reasoning: TEXT, opaque: '{}' }] }],
  ["a tool's schema", { tools: [{ name: 'n', description: '', inputSchema: { title: TEXT } }] }],
  ["the answer's schema", { answerSchema: { title: TEXT } }],
])('reserves for %s', (_, content) => {
  expect(added(content)).toBeGreaterThan(countTokens(TEXT));
});

it("reserves for a provider's own words on how to use tools", () => {
  expect(added({ tools: tools(1) })).toBeGreaterThan(600);
});

it('reserves for an image whatever its bytes, and only if it is sent', () => {
  const showing = (count: number, length: number): ModelMessage[] => {
    const images = Array.from({ length: count }, () => ({
      mimeType: 'image/png' as const,
      data: 'A'.repeat(length),
    }));
    return [{ role: 'tool', toolCallId: 'c', text: '', images }];
  };
  expect(added({ messages: showing(1, 4) })).toBeGreaterThan(4000);
  expect(added({ messages: showing(1, 1_000_000) })).toBe(added({ messages: showing(1, 4) }));
  expect(added({ messages: showing(30, 4) })).toBe(added({ messages: showing(8, 4) }));
});
