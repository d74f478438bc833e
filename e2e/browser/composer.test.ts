import { Capstan } from '@capstan/client';
import { sharedStack } from '@capstan/testkit';
import { expect } from 'vitest';
import { it, PATIENTLY } from './support/fixtures.ts';

const CALCULATE = [{ name: 'math__calculate', args: { expression: '6*7' } }];

/** Gives the chat an agent of its own, for whose models a hundred output tokens cost a cent. */
async function pickOwnAgent(chat, model, name, budget = {}) {
  const usdPerMillion = { input: 0, output: 100 };
  const models = [
    { id: 'plain', usdPerMillion },
    { id: 'small', usdPerMillion, contextWindow: 8000, maxOutputTokens: 1000 },
  ];
  await sharedStack().admin.applyConfig({
    providers: [{ name, baseUrl: model.url, models }],
    profiles: [{ name, model: `${name}/plain` }],
    agents: [{ name, instructions: 'Help.', profile: name, tools: ['math__*'], budget }],
  });
  await chat.page.reload();
  await chat.pickAgent(name);
}

/** A message whose first call costs 80 cents. */
const costly = (model, answer = { text: 'Forty-two.' }) =>
  model.script(({ number }) =>
    number ? answer : { calls: CALCULATE, usage: { input: 100, output: 8000 } },
  );

it('keeps the profile of the first turn, and never replaces a withdrawn level', async ({
  chat,
  model,
  agent,
  user,
}) => {
  const name = `deep-${user.id.slice(-8)}`;
  const offer = (reasoningLevels) =>
    sharedStack().admin.applyConfig({
      profiles: [{ name, model: `${agent}/thinker`, reasoningLevels }],
    });
  await offer(['low', 'high']);
  await sharedStack().admin.applyConfig({
    profiles: [{ name: `unoffered-${name}`, model: `${agent}/thinker` }],
    agents: [
      { name, description: 'Thinks.', instructions: 'Help.', profile: agent, profiles: [name] },
    ],
  });
  await chat.page.reload();
  await chat.pickAgent(name);
  await chat.page.getByRole('button', { name: /^Profile:/ }).click();
  const offered = chat.page.getByRole('menuitemradio');
  await expect.poll(() => offered.count(), PATIENTLY).toBe(2);
  await chat.page.keyboard.press('Escape');
  await offered.first().waitFor({ state: 'hidden' });
  const { tag, requests } = model.script(() => ({ text: 'Thought.' }));
  await chat.pick('Profile', name);
  await chat.pick('Profile', 'High');
  await chat.send(tag);
  await chat.ended();

  await offer(['low']);
  await chat.send(tag);
  expect(await chat.alerts.innerText()).toMatch(/was not sent.*high/s);
  await chat.page.reload();
  await chat.page.getByRole('button', { name: /^Profile:/ }).click();
  const menu = chat.page.getByRole('menu');
  expect(await menu.getByRole('note').innerText()).toContain('A chat keeps its profile');
  expect(await menu.getByRole('menuitemradio').allInnerTexts()).toEqual([
    'Default',
    'Low',
    'High\nNo longer available',
  ]);
  await menu.getByRole('menuitemradio', { name: 'Low' }).click();
  await chat.button('Send').click();
  await chat.ended(2);
  expect(requests.map(({ body }) => body)).toMatchObject([
    { model: 'thinker', reasoning_effort: 'high' },
    { model: 'thinker', reasoning_effort: 'low' },
  ]);
});

it('lowers the limit of one message, and shows what a spend cap has left', async ({
  chat,
  model,
  user,
}) => {
  const name = `capped-${user.id.slice(-8)}`;
  await sharedStack().admin.applyConfig({
    spendCaps: [{ name, user: user.id, usd: 1, per: 'month' }],
  });
  await pickOwnAgent(chat, model, name);
  const allowance = chat.page.getByRole('status', { name: 'Allowance' });
  expect(await allowance.innerText()).toMatch(/^\$1\.00 of \$1\.00 left this month · resets /);
  expect(await allowance.getByRole('img', { name: 'Warning' }).count()).toBe(0);

  await chat.button('Lower the limits').click();
  const dialog = chat.page.getByRole('dialog');
  await dialog.getByLabel('Dollars').fill('3');
  await dialog.getByLabel('Dollars').press('Enter');
  expect(await dialog.getByRole('alert').innerText()).toContain('only be lowered, from $2.00');
  await dialog.getByLabel('Dollars').fill('$0.99');
  await chat.button('Set limits').click();
  const note = chat.page.getByText('This message may use $0.99');
  await note.waitFor();

  await chat.send(costly(model).tag);
  await chat.ended();
  expect(await chat.answers.innerText()).toMatch(/\$0\.99.*Ended early/s);
  expect(await note.count()).toBe(0);
  await allowance.getByRole('img', { name: 'Warning' }).waitFor();
  await chat.answers.getByRole('link', { name: /tokens · \$0\.8/ }).click();
  await chat.page.waitForURL('**/turns/*/cost');
});

it('takes a grant in the chat after a reload, and a final refusal in the inbox', async ({
  chat,
  model,
  user,
}) => {
  await pickOwnAgent(chat, model, `asking-${user.id.slice(-8)}`, { usd: 1, onExhausted: 'ask' });
  const card = chat.page.getByRole('region', { name: 'Request for more budget' });
  await chat.send(costly(model).tag);
  const live = await card.getByRole('definition').nth(1).innerText();
  expect(live).toBe('$0.80 of $1.00');
  await card.getByRole('link', { name: 'Cost so far' }).click();
  await chat.page.getByRole('table', { name: 'Requests' }).getByText('Waiting for you').waitFor();
  await chat.page.goBack();
  await card.waitFor();
  await chat.page.reload();
  await card.getByRole('button', { name: /^Grant \$/ }).click();
  await chat.ended();
  expect(await chat.answers.innerText()).toMatch(/Asked for \$.* more\s+Granted\s+Forty-two\./);

  await chat.send(costly(model).tag);
  await card.waitFor();
  await chat.inbox.click();
  await chat.page.waitForURL('**/inbox');
  await chat.button('Refuse').click();
  await card.getByText('Refused', { exact: true }).waitFor();
  expect(await card.getByRole('button').count()).toBe(0);
  await chat.page.goBack();
  await chat.ended(2);
  expect(await chat.answers.last().innerText()).toMatch(/Refused.*Ended early/s);
});

it('shows a grant that needed nobody, and a continued answer as one that stayed cut', async ({
  chat,
  model,
  user,
}) => {
  const budget = { usd: 1, onExhausted: 'ask', autoGrant: { usd: 5 } };
  await pickOwnAgent(chat, model, `trusted-${user.id.slice(-8)}`, budget);
  await chat.send(costly(model, { text: 'na', finish: 'length' }).tag);
  await chat.ended();
  await chat.answers.getByText('Granted automatically').waitFor();
  expect(await chat.answerTexts()).toEqual(['nanana']);
  expect(await chat.answers.innerText()).toMatch(/output limit.*Ended early/s);

  await chat.answers.getByRole('link').click();
  const requests = chat.page.getByRole('table', { name: 'Requests' });
  expect(await requests.innerText()).toContain('Granted automatically');
  expect(await chat.page.getByRole('region', { name: 'Dollars' }).innerText()).toContain(
    'Raised by $',
  );
});

it('shows the context filling with the draft, and gives back a message too large for it', async ({
  chat,
  model,
  user,
}) => {
  const name = `narrow-${user.id.slice(-8)}`;
  await pickOwnAgent(chat, model, name);
  await sharedStack().admin.applyConfig({ profiles: [{ name, model: `${name}/small` }] });
  const gauge = chat.page.getByRole('button', { name: /^Context:/ });
  const percent = async () => Number(/\d+/.exec(await gauge.getAttribute('aria-label'))[0]);
  const { tag } = model.script(() => ({ text: 'Noted.' }));
  await chat.send(tag);
  await chat.ended();
  expect(await percent()).toBeLessThan(40);

  const book = `${tag} ${'Many words. '.repeat(5000)}`;
  await chat.composer.fill(book);
  await expect.poll(percent, PATIENTLY).toBe(100);
  await chat.button('Send').click();
  expect(await chat.alerts.innerText()).toContain('too large for the model');
  expect(await chat.composer.inputValue()).toBe(book);

  const error = { code: 'context_length_exceeded', message: 'The context length was exceeded.' };
  const overflowing = model.script(() => ({ status: 400, body: { error } })).tag;
  await chat.send(overflowing);
  await chat.button('Edit').click();
  expect(await chat.composer.inputValue()).toBe(overflowing);
});

it('shows a structured answer as code, and a malformed one as it was written', async ({
  chat,
  model,
  agent,
  user,
}) => {
  const { admin, url } = sharedStack();
  const { key } = await admin.users.createKey(user.id, 'script');
  const client = new Capstan({ url, apiKey: key });
  const { id } = await client.createThread(agent);
  const answerSchema = { type: 'object' };
  const asking = (text) => model.script(() => ({ text })).tag;
  const value = await client.askFor(id, asking('{"note":"**a** <b>"}'), answerSchema);
  expect(value).toEqual({ note: '**a** <b>' });
  await client.ask(id, asking('**No** JSON'), { answerSchema });

  await chat.page.goto(`${url}/threads/${id}`);
  await chat.ended(2);
  expect(await chat.answers.locator('pre').allInnerTexts()).toEqual([
    '{\n  "note": "**a** <b>"\n}',
    '**No** JSON',
  ]);
  expect(await chat.answerTexts()).toEqual([]);
  expect(await chat.alerts.innerText()).toContain('does not have the form that was asked for');
});
