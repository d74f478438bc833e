import { DONE_EVENT, deltaEvent, sseEvent } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { useProvider } from '../../testing/provider.ts';

const provider = useProvider();

async function usageFrom(chunks: object[]) {
  const raw = [deltaEvent({ content: 'Hi' }, 'stop'), ...chunks.map(sseEvent), DONE_EVENT];
  const { usage } = await provider({ raw }).call();
  return (
    usage && [usage.inputTokens, usage.outputTokens, usage.cachedTokens, usage.reasoningTokens]
  );
}

const usage = { prompt_tokens: 20, completion_tokens: 5 };
const thought = (tokens: number) => ({ completion_tokens_details: { reasoning_tokens: tokens } });

it.each<[string, object[]]>([
  ['after the finish', [{ choices: [], usage }]],
  ['in the choice', [{ choices: [{ usage }] }]],
  ['in x_groq', [{ usage: null, x_groq: { usage } }]],
  ['as running totals', [{ usage: { ...usage, completion_tokens: 2 } }, { usage }]],
  ['in pieces', [{ usage: { input_tokens: 20 } }, { usage: { output_tokens: 5 } }]],
  ['ahead of zeros', [{ usage }, { usage: { prompt_tokens: 0, completion_tokens: 0 } }]],
  ['as strings', [{ usage: { prompt_tokens: '20', total_tokens: '25' } }]],
])('finds usage %s', async (_, chunks) => {
  expect(await usageFrom(chunks)).toEqual([20, 5, 0, 0]);
});

it.each<[string, object, number[]]>([
  ['reasoning inside the completion', { ...thought(3), total_tokens: 25 }, [20, 5, 0, 3]],
  ['reasoning beside it', { ...thought(3), total_tokens: 28 }, [20, 8, 0, 3]],
  ['reasoning too large to be inside it', thought(30), [20, 35, 0, 30]],
  ['reasoning that only the total shows', { total_tokens: 32 }, [20, 12, 0, 7]],
  ['cached input', { prompt_tokens_details: { cached_tokens: 8 } }, [20, 5, 8, 0]],
  ['more cached than there was input', { prompt_cache_hit_tokens: 99 }, [20, 5, 20, 0]],
  [
    'cached input beside the rest',
    { prompt_tokens: null, input_tokens: 2, cache_read_input_tokens: 18 },
    [20, 5, 18, 0],
  ],
])('counts %s once', async (_, fields, expected) => {
  expect(await usageFrom([{ usage: { ...usage, ...fields } }])).toEqual(expected);
});

it.each([0, -4, 1e30, 'many', null, {}])('does not believe counts of %j', async (count) => {
  const nonsense = { prompt_tokens: count, completion_tokens: count, total_tokens: count };
  expect(await usageFrom([{ usage: nonsense }])).toBeUndefined();
});

it("keeps the provider's own usage and model beside ours", async () => {
  const details = { cached_tokens: 8, cache_write_tokens: 4 };
  const rawUsage = { ...usage, ...thought(3), prompt_tokens_details: details, cost: 0.5 };
  const closing = [{ model: 'm-2026', usage: rawUsage }, { usage: { prompt_tokens: 0 } }];
  const raw = [deltaEvent({ content: 'Hi' }, 'stop'), ...closing.map(sseEvent), DONE_EVENT];
  expect(await provider({ raw }).call()).toMatchObject({
    answeredBy: 'm-2026',
    rawUsage,
    usage: { inputTokens: 20, cachedTokens: 8, cacheWriteTokens: 4, reasoningTokens: 3 },
  });
});
