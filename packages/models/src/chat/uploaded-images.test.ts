import type { ModelMessage } from '@capstan/contracts';
import { makerSays } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { mostInputTokens } from '../context/index.ts';
import { MAKERS, refusal, useMaker } from '../testing/maker.ts';
import { answer, user } from '../testing/prompts.ts';
import { withJsonPrompt } from '../structured/json-prompt.ts';
import { refusedUploads } from './shown-images.ts';

const images = [{ path: 'hull.png', mimeType: 'image/png', data: 'aW1hZ2U=' } as const];
const messages: ModelMessage[] = [
  { role: 'user', text: 'Look.', images },
  answer('Rust.'),
  user('Where?'),
];

const RESPONSES_FORM = { type: 'input_image', image_url: 'data:image/png;base64,aW1hZ2U=' };
const FORMS = {
  openai: RESPONSES_FORM,
  azure: RESPONSES_FORM,
  anthropic: {
    type: 'image',
    source: { type: 'base64', media_type: 'image/png', data: 'aW1hZ2U=' },
  },
  google: { inlineData: { mimeType: 'image/png', data: 'aW1hZ2U=' } },
};

it.each(MAKERS)(
  "sends %s an earlier message's image in its own form, under its name",
  async (maker) => {
    const { wire } = await useMaker(maker);
    const body = await wire({ messages });
    const [first] = (body.input ?? body.messages ?? body.contents) as Record<string, unknown>[];
    expect(first?.content ?? first?.parts).toMatchObject([
      { text: 'The uploaded image "hull.png":' },
      FORMS[maker],
      { text: 'Look.' },
    ]);
  },
);

it.each(MAKERS)(
  'tells a model of %s that refuses images which ones it cannot see',
  async (maker) => {
    const fine = makerSays(maker, { text: 'Fine.' });
    const { wire, sent } = await useMaker(maker, (request) =>
      JSON.stringify(request.body).includes('aW1hZ2U=')
        ? refusal('This model does not support image input.')
        : fine,
    );
    expect(JSON.stringify(await wire({ messages }))).toMatch(
      /cannot be shown to you: \W+hull\.png/,
    );
    expect(sent.map(({ lessons }) => refusedUploads(messages, lessons))).toEqual([
      [],
      ['hull.png'],
    ]);
  },
);

it('reserves for an uploaded image', () => {
  const [seen, plain] = [messages.slice(0, 1), [user('Look.')]].map((some) =>
    mostInputTokens({ messages: some, tools: [] }),
  );
  expect(seen! - plain!).toBeGreaterThanOrEqual(4800);
});

it('keeps the image of a message that is made to ask for JSON', () => {
  const request = {
    messages: messages.slice(0, 1),
    tools: [],
    answerSchema: { type: 'object' },
    parameters: { maxOutputTokens: 10 },
  };
  expect(withJsonPrompt(request).messages).toMatchObject([{ images }]);
});
