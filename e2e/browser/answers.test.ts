import { gate, sharedStack, startMcpServer } from '@capstan/testkit';
import { expect } from 'vitest';
import { it, PATIENTLY } from './support/fixtures.ts';

const lines = (label) => Array.from({ length: 60 }, (_, index) => `${label} ${index}\n\n`).join('');
const distanceFromEnd = (box) =>
  box.evaluate((view) => Math.round(view.scrollHeight - view.clientHeight - view.scrollTop));

it('draws tables and highlighted code, which can be copied', async ({ chat, model, profile }) => {
  await profile.grantPermissions(['clipboard-read', 'clipboard-write']);
  const text = '| Port | Depth |\n|---|--:|\n| Oslo | 11 |\n\n```js\nconst depth = 11;\n```';
  await chat.send(model.script(() => ({ text })).tag);
  await chat.ended();

  expect(await chat.answers.getByRole('cell').allInnerTexts()).toEqual(['Oslo', '11']);
  expect(await chat.answers.locator('pre .hljs-keyword').innerText()).toBe('const');
  await chat.button('Copy code').click();
  await chat.button('Copied').waitFor();
  expect(await chat.page.evaluate(() => navigator.clipboard.readText())).toBe('const depth = 11;');
});

it('typesets maths in its own fonts, and copies replies apart', async ({
  chat,
  model,
  profile,
}) => {
  await profile.grantPermissions(['clipboard-read', 'clipboard-write']);
  const calls = [{ name: 'math__calculate', args: { expression: '2^2' } }];
  const [before, after] = ['Let me see.', 'For $5, \\(x^2\\) is $4.'];
  const font = chat.page.waitForResponse(/KaTeX_Math.*woff2/);
  await chat.send(
    model.script(({ number }) => (number ? { text: after } : { text: before, calls })).tag,
  );
  await chat.ended();

  expect((await font).url()).toContain(sharedStack().url);
  expect(await chat.answers.locator('math msup').allTextContents()).toEqual(['x2']);
  await chat.button('Copy answer').click();
  await chat.button('Copied').waitFor();
  expect(await chat.page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${before}\n\n${after}`,
  );
});

it("never runs a model's HTML or links, and loads its image on a click only", async ({
  chat,
  model,
}) => {
  const image = `${model.url}/chart.svg`;
  let loads = 0;
  await chat.page.route(image, (route) => {
    loads++;
    const body = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
    return route.fulfill({ contentType: 'image/svg+xml', body });
  });
  const html = `<img src="${image}" onerror="window.ran = true"><script>window.ran = true</script>`;
  const text = `${html}\n\n[Press here](javascript:window.ran=true)\n\n![Chart](${image})`;
  await chat.send(`<b>Bold</b> ${model.script(() => ({ text })).tag}`);
  await chat.ended();

  expect(await chat.questions.innerText()).toContain('<b>Bold</b>');
  expect(await chat.answers.innerText()).toContain(html);
  await chat.answers.getByText('Press here').click();
  expect(await chat.answers.locator('.markdown').locator('a, img, script').count()).toBe(0);
  expect(await chat.page.evaluate(() => window.ran)).toBeUndefined();
  expect(loads).toBe(0);

  await chat.answers.getByRole('button', { name: /^Chart/ }).click();
  await chat.answers.getByRole('img', { name: 'Chart' }).waitFor();
  await expect.poll(() => loads, PATIENTLY).toBe(1);
});

it('shows thinking in a bounded box that follows it and folds only on a click', async ({
  chat,
  model,
}) => {
  const [more, answer] = [gate(), gate()];
  const reasoning = [lines('Early'), more, lines('Late'), answer];
  await chat.send(model.script(() => ({ reasoning, text: 'Decided.' })).tag);
  const box = chat.answers.getByRole('group', { name: 'Thoughts' });
  await box.getByText('Early 59').waitFor();
  const { height } = await box.boundingBox();

  more.open();
  await box.getByText('Late 59').waitFor();
  await expect.poll(() => distanceFromEnd(box), PATIENTLY).toBe(0);
  expect((await box.boundingBox()).height).toBe(height);
  expect(await chat.button('Thinking').isVisible()).toBe(true);

  answer.open();
  await chat.ended();
  expect(await box.isVisible()).toBe(true);
  expect(await chat.answerTexts()).toEqual(['Decided.']);
  await chat.button('Thoughts').click();
  await box.waitFor({ state: 'hidden' });
});

it('follows the output until the reader scrolls up', async ({ chat, model }) => {
  const [second, third] = [gate(), gate()];
  const text = [lines('First'), second, lines('Second'), third, lines('Third')];
  await chat.send(model.script(() => ({ text })).tag);
  await chat.answers.getByText('First 59').waitFor();
  await expect.poll(() => distanceFromEnd(chat.messages), PATIENTLY).toBe(0);

  await chat.messages.hover();
  await chat.page.mouse.wheel(0, -300);
  await expect.poll(() => distanceFromEnd(chat.messages), PATIENTLY).toBe(300);
  const position = await chat.messages.evaluate((view) => view.scrollTop);
  second.open();
  await chat.answers.getByText('Second 59').waitFor();
  await chat.button('Jump to the latest').hover();
  expect(await chat.messages.evaluate((view) => view.scrollTop)).toBe(position);

  await chat.button('Jump to the latest').click();
  third.open();
  await chat.ended();
  await expect.poll(() => distanceFromEnd(chat.messages), PATIENTLY).toBe(0);
});

it('shows a tool call as one line that opens', async ({ chat, model, agent, onTestFinished }) => {
  const lookup = gate();
  const run = () => lookup.pass().then(() => JSON.stringify({ shipsOn: 'Friday' }));
  const server = await startMcpServer([{ name: 'find_order', hints: { readOnlyHint: true }, run }]);
  onTestFinished(server.close);
  await sharedStack().admin.applyConfig({ mcpServers: [{ name: agent, url: server.url }] });
  const calls = [{ name: `ext__${agent}__find_order`, args: { order_id: 'A-17' } }];
  await chat.send(model.script(({ number }) => (number ? { text: 'Soon.' } : { calls })).tag);

  const row = chat.answers.getByRole('button', { name: `Find order ${agent} · A-17` });
  await row.getByRole('img', { name: 'Running' }).waitFor();
  lookup.open();
  await row.getByRole('img', { name: 'Done' }).waitFor();
  expect(await chat.answers.innerText()).not.toContain('Friday');

  await row.click();
  expect(await chat.answers.getByRole('term').allInnerTexts()).toEqual(['Order id', 'Ships on']);
  expect(await chat.answers.getByRole('definition').allInnerTexts()).toEqual(['A-17', 'Friday']);
});

it('says plainly when the outcome of a tool call is unknown', async ({ chat, model, agent }) => {
  const payment = gate();
  const server = await startMcpServer([{ name: 'pay', run: payment.pass }]);
  await sharedStack().admin.applyConfig({
    mcpServers: [{ name: agent, url: server.url, requireConfirmation: false }],
  });
  const calls = [{ name: `ext__${agent}__pay` }];
  await chat.send(model.script(({ number }) => (number ? { text: 'Unsure.' } : { calls })).tag);
  await payment.reached;
  await server.close();

  await chat.ended();
  expect(await chat.answers.innerText()).toMatch(
    /Outcome unknown.*needs a look.*may or may not have taken/s,
  );
});
