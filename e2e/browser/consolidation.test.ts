import { Capstan } from '@capstan/client';
import { gate, sharedStack } from '@capstan/testkit';
import type { Locator } from 'playwright-core';
import { expect } from 'vitest';
import { it, PATIENTLY } from './support/fixtures.ts';
import { flawsOf } from './support/flaws.ts';

const FACTS = [
  { text: 'Likes green tea.', category: 'preference' },
  { text: 'Likes green tea in the morning.', category: 'preference' },
  { text: 'Has a cat.', category: 'identity' },
  { text: 'Is on a train.', category: 'context' },
] as const;
const TIDIED = ['human: Likes green tea in the morning.', 'human: Has a cat.'];

const wordsOf = async (locator: Locator) => (await locator.innerText()).replaceAll(/\s+/g, ' ');

it('shows a consolidation live with its reasons, and undoes it and the undoing', async ({
  chat,
  user,
  agent,
  model,
}) => {
  const { page } = chat;
  const { admin, url } = sharedStack();
  await admin.applyConfig({
    agents: [{ name: agent, instructions: 'Help.', profile: agent, memory: true }],
  });
  const { key } = await admin.users.createKey(user.id, 'test');
  const { memory } = new Capstan({ url, apiKey: key });
  const remembered = async () =>
    (await memory.list()).items.map(({ block, text }) => `${block}: ${text}`);

  // The page's run takes the agent that the person last told a fact.
  const { tag } = model.script(() => ({ text: JSON.stringify({ facts: [FACTS[0]] }) }));
  await chat.send(`He likes green tea. ${tag}`);
  await expect.poll(remembered, PATIENTLY).toHaveLength(1);
  for (const fact of FACTS.slice(1)) await memory.add({ ...fact, block: 'scratch' });
  const untidy = await remembered();

  let merging: ReturnType<typeof gate> | undefined;
  model.untagged(({ body }) => {
    const [system, facts] = body.messages.map(({ content }) => String(content));
    if (!system!.includes('"merges"')) return { text: '{}' };
    const ids = [...facts!.matchAll(/"id":"(\w+)"/g)].map(([, id]) => id).slice(0, 2);
    const text = JSON.stringify({ merges: [{ facts: ids, text: 'Has a cat and a yacht.' }] });
    return { text: merging ? [merging, text] : text };
  });

  await page.goto(`${url}/memory/consolidation`);
  await page.getByRole('heading', { name: 'It has not run yet' }).waitFor();
  await chat.button('Change the rules').click();
  await page.getByLabel('Consolidate each night').uncheck();
  await page.getByLabel('Capacity').fill('2');
  await chat.button('Save').click();
  await page.getByText(/^It runs only when you start it.* more than 2,/).waitFor();

  await chat.button('Dry run').click();
  await page.getByText('4 changes would be made · 1 refused · 4 → 2 facts').waitFor();
  expect(await remembered()).toEqual(untidy);

  merging = gate();
  await chat.button('Consolidate now').click();
  const passes = page.getByRole('list', { name: 'Passes' }).getByRole('listitem');
  const proposals = page.getByRole('list', { name: 'Proposals' }).getByRole('listitem');
  await page.getByRole('heading', { name: 'Consolidation', exact: true }).waitFor();
  await passes.nth(1).getByText('Working').waitFor();
  expect(await wordsOf(passes.first())).toContain('1 accepted · 0 refused · 4 → 3 facts');
  expect(await wordsOf(proposals.first())).toMatch(/^Drop a duplicate Accepted By rule/);
  merging.open();

  const listed = (name: string) => wordsOf(page.getByRole('list', { name }).last());
  expect(await listed('Forgotten')).toMatch(/Likes green tea\. .*Is on a train\./);
  expect(await listed('Changed')).toContain('Has a cat. scratch → human');
  await page.getByLabel('Show').selectOption('Refused');
  await expect.poll(() => proposals.count(), PATIENTLY).toBe(1);
  expect(await wordsOf(proposals)).toMatch(/^Merge Refused Suggested by the model .*"yacht"/);
  expect(await remembered()).toEqual(TIDIED);
  expect(await flawsOf(page)).toEqual([]);

  await chat.button('Undo this consolidation').click();
  expect(await listed('Added')).toContain('Is on a train.');
  await chat.button('Restore').click();
  await page.getByText('2 added, 2 changed, 0 forgotten and 0 kept.').waitFor();
  expect(await remembered()).toEqual(untidy);
  await chat.button('Undo the restore').click();
  await page.getByText('The restore is undone').waitFor();
  expect(await remembered()).toEqual(TIDIED);

  await page.getByRole('link', { name: 'All runs' }).click();
  const chart = page.getByRole('region', { name: 'Facts over time' });
  await chart.locator('.recharts-bar-rectangle path').first().waitFor();
  expect(await wordsOf(chart)).toMatch(/2 facts now .*Human 2/);
  await chat.button('Show more').click();
  await page.getByRole('row', { name: 'Before dedupe' }).getByText('Compare').click();
  const to = page.getByLabel('To', { exact: true });
  await to.selectOption({ label: await to.getByText(/^After dedupe/).innerText() });
  await page.getByRole('button', { name: 'Kept 3' }).waitFor();
  expect(await listed('Forgotten')).toBe('Likes green tea. scratch · preference');

  await page.keyboard.press('Escape');
  merging = gate();
  await chat.button('Consolidate now').click();
  await passes.nth(1).getByText('Working').waitFor();
  await chat.button('Stop').click();
  await passes.nth(1).getByText('Not made').waitFor();
  expect(await chat.button('Stop').count()).toBe(0);
});
