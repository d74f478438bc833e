import { gate, sharedStack } from '@capstan/testkit';
import { expect, onTestFinished } from 'vitest';
import { json, planned } from '../api/planned.ts';
import { World } from '../api/world.ts';
import { it, PATIENTLY } from './support/fixtures.ts';

const worldOf = (model) => new World(sharedStack(), model);
const graphOf = (scope) => scope.getByRole('region', { name: 'Plan', exact: true });
const rowOf = (scope, name) => graphOf(scope).getByRole('button', { name, expanded: false });
const detailOf = (scope) => scope.getByRole('region', { name: /^Step / });

async function pickAgentOf(chat, plan, settings) {
  const name = await plan.agent(settings);
  await chat.page.reload();
  await chat.pickAgent(name);
}

it('draws a plan as it runs, files each try under its step, and shows the same after a reload', async ({
  chat,
  model,
}) => {
  const held = gate();
  const sum = { name: 'math__calculate', args: { expression: '6*7' } };
  const steps = [
    { id: 'find', dependsOn: ['nowhere'] },
    { id: 'each', dependsOn: ['find'], mapOver: 'find', mapReason: 'Each differs.' },
  ];
  const plan = planned(worldOf(model), steps, {
    expander: () => json({ items: ['<b>north</b>', 'south'] }),
    worker: ({ item, toolResults }) =>
      item === 'south' && toolResults.length === 0
        ? { reasoning: ['A sum is needed.', held], calls: [sum] }
        : { text: `Found ${item ?? 'two'}.` },
    verifier: ({ shown }) =>
      shown.includes('Found south.') && plan.of('worker').length < 6
        ? json({ passed: false, reason: 'No source is named.' })
        : json({ passed: true, reason: 'It is stated.' }),
  });
  await pickAgentOf(chat, plan, { tools: ['math__*'] });
  await chat.send(plan.tag);

  const { page } = chat;
  await rowOf(page, '<b>north</b> Passed').waitFor();
  await rowOf(page, 'south Running').press('Enter');
  await detailOf(page).getByText('A sum is needed.').waitFor();
  const timer = graphOf(page).getByRole('timer').last();
  const first = await timer.innerText();
  await expect.poll(() => timer.innerText(), PATIENTLY).not.toBe(first);
  expect(await page.getByRole('list', { name: 'Wave 1 of 2' }).innerText()).toMatch(
    /Look into find\.\s+Passed · find\s+[\d.]+ s\s+\$0\.0004/,
  );

  held.open();
  await chat.ended();
  expect(await detailOf(page).innerText()).toMatch(
    /Item\s+south.*Try 1.*Found south\.\s+Rejected\. No source.*Try 2.*Accepted\. It is stated\./s,
  );
  await graphOf(page)
    .getByRole('button', { name: /^south/ })
    .click();
  const live = await chat.answers.innerText();

  await page.reload();
  await chat.ended();
  expect(await graphOf(page).innerText()).toMatch(/^Plan\s+2 steps, all passed$/);
  expect(await chat.answers.getByRole('note').allInnerTexts()).toContainEqual(
    expect.stringContaining('nowhere'),
  );
  await rowOf(page, /^Plan/).click();
  expect(await chat.answers.innerText()).toBe(live);

  await chat.answers.getByRole('link').click();
  const rows = page.getByRole('table', { name: 'Ledger' }).getByRole('row');
  await rows.filter({ hasText: /Step find\s*verifier · try 1/ }).waitFor();
  expect(await rows.filter({ hasText: /Step each\.\w+\s*worker/ }).count()).toBe(5);
});

it('opens the step that a finding names, in its own turn and on a phone', async ({
  chat,
  model,
}) => {
  const plan = planned(worldOf(model), [{ id: 'a' }], {
    worker: () => ({ text: `Finding ${plan.of('worker').length}.` }),
    synthesizer: () => ({ text: `So [a](#step-a), [b](#step-b).${'\n\nMore.'.repeat(40)}` }),
  });
  await pickAgentOf(chat, plan);
  await chat.page.setViewportSize({ width: 360, height: 640 });
  for (const count of [1, 2]) {
    await chat.send(plan.tag);
    await chat.ended(count);
  }

  const answer = chat.answers.last();
  expect(await answer.locator('.markdown').getByRole('button').count()).toBe(1);
  await answer.getByRole('button', { name: 'Step a' }).click();
  expect(await detailOf(chat.page).allInnerTexts()).toEqual([
    expect.stringContaining('Finding 2.'),
  ]);
  const focused = graphOf(answer).locator(':focus');
  expect(await focused.innerText()).toContain('Look into a.');
  expect((await focused.boundingBox()).y).toBeGreaterThan(0);
  expect(await chat.messages.evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);
});

it('puts what steps ask in plain sight while others run, here and in the inbox', async ({
  chat,
  model,
}) => {
  const world = worldOf(model);
  const tools = await world.tools([{ name: 'pay', run: () => 'Paid' }], {
    requireConfirmation: true,
  });
  onTestFinished(tools.close);
  const held = gate();
  const calls = {
    pay: [{ name: tools.named('pay'), args: { amount: 5 } }],
    ask: [{ name: 'ask_person', args: { question: 'Which city?' } }],
  };
  const plan = planned(world, [{ id: 'pay' }, { id: 'ask' }, { id: 'slow' }], {
    worker: ({ step, toolResults }) =>
      calls[step] && toolResults.length === 0 ? { calls: calls[step] } : { text: [held, 'Done.'] },
  });
  await pickAgentOf(chat, plan, { tools: [tools.grant] });
  await chat.send(plan.tag);

  const { page } = chat;
  await chat.approvals.getByRole('button', { name: 'Step pay' }).click();
  await detailOf(page).getByRole('img', { name: 'Waiting' }).waitFor();
  expect(await chat.approvals.count()).toBe(1);
  await rowOf(page, /slow\. Running/).waitFor();
  const question = page.getByRole('region', { name: 'Question for you' });
  await question.getByLabel('Your answer').fill('Porto');
  await question.getByRole('button', { name: 'Answer', exact: true }).click();
  await question.waitFor({ state: 'detached' });
  held.open();
  await page.getByText('A new message cancels it.').waitFor();

  await chat.inbox.click();
  await page.waitForURL('**/inbox');
  expect(await chat.approvals.innerText()).toMatch(/In the step\s+pay/);
  await chat.button('Approve').click();
  await chat.approvals.getByText('Approved').waitFor();
  await page.goBack();
  await chat.ended();
  expect(tools.calls).toHaveLength(1);
  await rowOf(page, 'Plan 3 steps, all passed').click();
  await rowOf(page, 'Look into ask.').click();
  await detailOf(page).getByText('Porto').waitFor();
});

it('shows a step’s request for budget once, and files it in the step when granted', async ({
  chat,
  model,
}) => {
  const sum = { name: 'math__calculate', args: { expression: '6*7' } };
  const plan = planned(worldOf(model), [{ id: 'dear' }], {
    worker: ({ toolResults }) =>
      toolResults.length === 0
        ? { calls: [sum], usage: { input: 990_000, output: 10 } }
        : { text: 'Found.' },
  });
  await pickAgentOf(chat, plan, { tools: ['math__*'], budget: { usd: 1, onExhausted: 'ask' } });
  await chat.send(plan.tag);

  const card = chat.page.getByRole('region', { name: 'Request for more budget' });
  await card.getByRole('button', { name: 'Step dear' }).click();
  await card.getByRole('button', { name: /^Grant \$/ }).click();
  await chat.ended();
  expect(await detailOf(chat.page).innerText()).toMatch(/Asked for \$.* more\s+Granted\s+Found\./);
});

it('lets the person overrule the router, and keeps a stopped plan unfolded', async ({
  chat,
  model,
  agent,
}) => {
  const plan = planned(worldOf(model), [{ id: 'a' }, { id: 'b', dependsOn: ['a'] }], {
    direct: () => ({ text: 'At once.' }),
    router: () => json({ route: 'plan', reason: 'It has parts.' }),
    worker: () => ({ text: 'Half', ending: 'hang' }),
  });
  const name = await plan.agent({ mode: 'auto' });
  await chat.page.reload();
  await chat.pickAgent(name);
  await chat.pick('Mode', 'Direct');
  await chat.pickAgent(agent);
  expect(await chat.page.getByRole('button', { name: /^Mode:/ }).count()).toBe(0);
  await chat.pickAgent(name);
  await chat.button('Mode: Auto').waitFor();

  await chat.pick('Mode', 'Direct');
  await chat.send(plan.tag);
  await chat.ended();
  expect([await chat.answerTexts(), plan.of('router')]).toEqual([['At once.'], []]);

  await chat.pick('Mode', 'Auto');
  await chat.send(plan.tag);
  await rowOf(chat.page, /a\. Running/).waitFor();
  await chat.button('Stop').click();
  await chat.ended(2);
  expect(await chat.answers.last().innerText()).toMatch(
    /^Making a plan\. It has parts\.\s+Plan.*Cancelled · a.*Not run · b/s,
  );
  expect(await chat.page.getByRole('timer').count()).toBe(0);
});
