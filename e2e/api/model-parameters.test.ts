import { DONE_EVENT, deltaEvent, sseEvent } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { unique, useWorld } from './world.ts';

const world = await useWorld();

async function profileOf(id: string, listedAs?: string): Promise<string> {
  const name = unique('profile');
  await world.stack.admin.applyConfig({
    providers: [{ name, baseUrl: world.model.url, models: listedAs ? [{ id, listedAs }] : [] }],
    profiles: [{ name, model: `${name}/${id}`, reasoning: 'low', temperature: 0.3 }],
  });
  return name;
}

it('drops a refused parameter within one call, and never sends it again', async () => {
  const profile = await profileOf('fussy');
  const { tag, requests } = world.model.script(({ body }) =>
    'temperature' in body
      ? { status: 400, body: { error: { message: 'Unsupported parameter: temperature' } } }
      : { text: 'Fine.' },
  );

  const first = await world.settled(await world.ask(tag, { profile }));
  await world.settled(await world.ask(tag, { profile }));

  expect(first.calls.filter(({ kind }) => kind === 'model')).toMatchObject([{ status: 'done' }]);
  expect(requests.map(({ body }) => [body.temperature, body.reasoning_effort])).toEqual([
    [0.3, 'low'],
    [undefined, 'low'],
    [undefined, 'low'],
  ]);
});

it('takes the ceiling and the rates of a model that only the list knows', async () => {
  const usage = {
    prompt_tokens: 100,
    completion_tokens: 10,
    prompt_tokens_details: { cached_tokens: 80 },
  };
  const { tag, requests } = world.model.script(() => ({
    raw: [deltaEvent({ content: 'Hi' }, 'stop'), sseEvent({ usage }), DONE_EVENT],
  }));

  const { spend } = await world.settled(
    await world.ask(tag, { profile: await profileOf('gpt-4o') }),
  );

  expect(requests[0]!.body.max_tokens).toBe(16_384);
  expect(spend.usd).toBeCloseTo((20 * 2.5 + 80 * 1.25 + 10 * 10) / 1e6, 9);
});

it('keeps the form in which a request was sent, also if it failed', async () => {
  const { tag } = world.model.script(({ body }) => ({
    status: 400,
    body: { error: { message: 'temperature' in body ? 'Unsupported: temperature' : 'Never.' } },
  }));
  const turn = await world.settled(await world.ask(tag, { profile: await profileOf('hopeless') }));
  const call = turn.calls.find(({ kind }) => kind === 'model')!;

  const { request, result } = await world.client.getCall(turn.id, call.id);
  expect(request).toMatchObject({ parameters: { temperature: 0.3, reasoning: 'low' } });
  expect(result).toMatchObject({
    sent: { parameters: { reasoning_effort: 'low' }, lessons: { refusesTemperature: true } },
  });
  expect(result).not.toHaveProperty('sent.parameters.temperature');
});

it('gives a model the parameters of the one that it is listed as', async () => {
  const { tag, requests } = world.model.script(() => ({ text: 'Fine.' }));
  await world.settled(await world.ask(tag, { profile: await profileOf('ours', 'gpt-5-mini') }));
  expect(requests[0]!.body).toMatchObject({ model: 'ours', max_tokens: 32_768 });
  expect(requests[0]!.body).not.toHaveProperty('temperature');
});
