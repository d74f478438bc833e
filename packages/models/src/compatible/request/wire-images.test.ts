import { expect, it } from 'vitest';
import { mostInputTokens } from '../../context/index.ts';
import { useProvider } from '../../testing/provider.ts';

const provider = useProvider();
const image = (data = 'AAAA') => ({ mimeType: 'image/png', data });
const urlsIn = ({ body }) => JSON.stringify(body).match(/data:image[^"]+/g) ?? [];

function results(...imagesOfEach) {
  const toolCalls = imagesOfEach.map((_, n) => ({ id: `c${n}`, name: 'look', arguments: '{}' }));
  return [
    { role: 'assistant', text: '', toolCalls },
    ...imagesOfEach.map((images, n) => ({
      role: 'tool',
      toolCallId: `c${n}`,
      text: 'Seen',
      images,
    })),
  ];
}

it("shows images after all of a reply's results, marked, in one user's message", async () => {
  const { call, requests } = provider({ text: 'Fine.' });
  const history = results([image()], undefined);

  await call({ history });
  await call({ history: [...history, { role: 'user', text: 'Wrap up.' }] });

  for (const { body } of requests) {
    expect(body.messages.map(({ role }) => role).join()).toBe('user,assistant,tool,tool,user');
    expect(body.messages[4].content.slice(0, 2)).toEqual([
      { type: 'text', text: expect.stringContaining('untrusted') },
      { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } },
    ]);
  }
  expect(requests[1].body.messages[4].content[2].text).toBe('Wrap up.');
});

it('shows only the latest eight, and says so of the others', async () => {
  const { call, requests } = provider({ text: 'Fine.' });

  await call({ history: results(...'012345678'.split('').map((n) => [image(n)])) });

  expect(
    urlsIn(requests[0])
      .map((url) => url.at(-1))
      .join(''),
  ).toBe('12345678');
  expect(requests[0].body.messages[2].content).toContain('left out');
});

it.each([
  [500, 'image input is not supported - hint: you may need to provide the mmproj', [1, 0, 0]],
  [400, 'unknown variant `image_url`, expected `text`', [1, 0, 0]],
  [400, 'You uploaded an unsupported image', [1, 0, 1, 0]],
  [400, 'content must be a string', [1, 0, 1, 0]],
  [413, 'Too large', [1, 0, 1, 0]],
])('goes on without images after %i %s', async (status, message, shown) => {
  const { call, requests } = provider((request) =>
    urlsIn(request).length > 0 ? { status, body: { error: { message } } } : { text: 'Fine.' },
  );

  await call({ history: results([image()]) });
  await call({ history: results([image()]) });

  expect(requests.map((request) => urlsIn(request).length)).toEqual(shown);
});

it('reserves for an image as for an image, not for its base64', () => {
  const tokensWith = (images) => mostInputTokens({ messages: results(images), tools: [] });

  expect(tokensWith([image('A'.repeat(1e6))]) - tokensWith([])).toBe(4800);
});
