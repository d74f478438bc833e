import type { ModelRequest, ResolvedModel } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { costOf, estimateUsage, mostInputTokens } from '../index.ts';

const model: ResolvedModel = {
  provider: 'p',
  kind: 'openai',
  baseUrl: '',
  id: 'm',
  idleSeconds: 1,
};
const usage = { inputTokens: 3e6, cachedTokens: 2e6, outputTokens: 1e6, reasoningTokens: 5e5 };
const asking = (text: string): Omit<ModelRequest, 'parameters'> => ({
  messages: [{ role: 'user', text }],
  tools: [],
});

it.each([
  [{ input: 1, output: 10, cachedInput: 0.25 }, 11.5],
  [{ input: 1, output: 10 }, 13],
  [undefined, 0],
])('charges %j as $%d', (usdPerMillion, usd) => {
  expect(costOf({ ...model, usdPerMillion }, usage)).toBe(usd);
});

it('estimates a call from its request and from what arrived', () => {
  const received = { text: 'a'.repeat(40), reasoning: 'a'.repeat(80) };
  expect(estimateUsage(asking('a'.repeat(400)), received)).toEqual({
    inputTokens: 104,
    outputTokens: 30,
    cachedTokens: 0,
    reasoningTokens: 20,
  });
});

it('reserves for dense scripts and for tools', () => {
  expect(mostInputTokens(asking('語'.repeat(100)))).toBeGreaterThan(100);
  const tools = [{ name: 'find', description: 'a'.repeat(1000), inputSchema: {} }];
  expect(mostInputTokens({ messages: [], tools })).toBeGreaterThan(500);
});
