import { createServer } from 'node:http';
import { once } from 'node:events';
import { expect } from 'vitest';
import { it, PATIENTLY } from './support/fixtures.ts';

const fence = (source: string): string => `\`\`\`mermaid\n${source}\n\`\`\``;

it('draws Mermaid in either theme, and shows the source of what it cannot draw', async ({
  chat,
  model,
}) => {
  const text = [
    fence('flowchart LR\n  A["Order<br>& pay"] --> B{Paid?}'),
    fence('flowchart LR\n  A -->'),
  ];
  await chat.send(model.script(() => ({ text: text.join('\n\n') })).tag);
  await chat.drawn('Diagram');
  await chat.answers.getByText('This diagram could not be drawn. Parse error').waitFor();

  const picture = chat.answers.getByRole('img', { name: 'Diagram' });
  const light = await picture.getAttribute('src');
  expect(decodeURIComponent(light)).toContain('Paid?');
  await chat.page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => picture.getAttribute('src'), PATIENTLY).not.toBe(light);
  await chat.button('Show the source').click();
  await chat.answers.getByText('B{Paid?}').waitFor();
});

it('fetches no address that a diagram names', async ({ chat, model }) => {
  const asked: string[] = [];
  await using server = createServer((request, response) => {
    asked.push(request.url);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}`;
  const text = [
    fence(`flowchart LR\n  A["<img src='${address}/label'>"]`),
    fence(`flowchart LR\n  A@{ img: "${address}/shape" }`),
  ];
  await chat.send(model.script(() => ({ text: text.join('\n\n') })).tag);
  await chat.drawn('Diagram');
  await chat.answers.getByText('This diagram could not be drawn.').waitFor();
  expect(asked).toEqual([]);
});
