import { gate, sharedStack, type Script } from '@capstan/testkit';
import type { Locator } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { planned } from '../api/planned.ts';
import { components, data, DRAWS, ORDER, showing, signalledInCall } from '../api/surfaced.ts';
import { World } from '../api/world.ts';
import type { ChatPage } from './support/chat-page.ts';
import { it as base, PATIENTLY } from './support/fixtures.ts';
import { flawsOf } from './support/flaws.ts';

const USD = { currency: 'USD' };
const COST = { value: { formula: 'usd * seats' }, format: USD };
const MARKUP = '<b>Order</b> **now**';
const bound = (id: string, component: string, label: string, rest = {}) => ({
  id,
  component,
  label,
  value: { path: `/${id}` },
  ...rest,
});

/** It has each component of the catalogue. */
const QUOTE = [
  ORDER[0]!,
  data('/', {
    seats: 1,
    months: 1,
    support: false,
    discount: 0,
    parts: [
      { name: 'Mail', usd: 0.1 },
      { name: 'Chat', usd: 0.2 },
    ],
    total: { formula: 'sum(parts.usd) * seats * months - discount' },
  }),
  components(
    {
      id: 'root',
      component: 'Column',
      children: ['title', 'seats', 'terms', 'total', 'size', 'table', 'chart', 'quote'],
    },
    { id: 'title', component: 'Text', text: MARKUP, variant: 'h2' },
    bound('seats', 'Slider', 'Seats', { min: 1, max: 5, step: 1 }),
    { id: 'terms', component: 'Row', children: ['months', 'discount', 'support'] },
    bound('months', 'Select', 'Term', {
      options: [
        { label: 'A month', value: 1 },
        { label: 'A year', value: 12 },
      ],
    }),
    bound('discount', 'TextField', 'Discount', { variant: 'number' }),
    bound('support', 'Toggle', 'Support', { action: { event: { name: 'support' } } }),
    bound('total', 'Stat', 'Total'),
    { id: 'size', component: 'Badge', text: { formula: "if(seats > 2, 'A team', 'A pair')" } },
    {
      id: 'table',
      component: 'Table',
      title: 'Parts',
      rows: { path: '/parts' },
      columns: [
        { header: 'Part', value: { path: 'name' } },
        { header: 'A month', ...COST },
      ],
    },
    {
      id: 'chart',
      component: 'BarChart',
      title: 'Shares',
      rows: { path: '/parts' },
      label: { path: 'name' },
      ...COST,
    },
    { id: 'quote', component: 'Button', label: 'Get a quote', action: { event: { name: 'ask' } } },
  ),
];

const it = base.extend<{ show: (script: Script) => Promise<Locator> }>({
  async show({ chat, agent, model }, use) {
    const agents = [{ name: agent, instructions: 'Help.', profile: agent, ...DRAWS }];
    await sharedStack().admin.applyConfig({ agents });
    await use(async (script) => {
      await chat.send(model.script(script).tag);
      return chat.page.getByRole('region', { name: 'Widgets: Order' });
    });
  },
});

const wordsOf = async (locator: Locator) => (await locator.innerText()).replaceAll(/\s+/g, ' ');
const totalOf = (surface: Locator) => wordsOf(surface.getByRole('group', { name: 'Total' }));

function saved({ page }: ChatPage, path: string, value: unknown): Promise<unknown> {
  return page.waitForResponse(
    (response) =>
      response.request().method() === 'PATCH' &&
      response.request().postDataJSON().values[path] === value,
  );
}

it('follows a drag with every number, calls no model, and keeps the values', async ({
  chat,
  show,
}) => {
  const { page } = chat;
  let modelCalls = 0;
  const surface = await show((request) => {
    modelCalls++;
    return showing(QUOTE)(request);
  });
  await chat.ended();
  await surface.getByRole('heading', { name: MARKUP }).waitFor();
  expect(await totalOf(surface)).toBe('Total 0.3');

  const slider = surface.getByRole('slider', { name: 'Seats' });
  await slider.hover({ position: { x: 9, y: 14 } });
  const box = (await slider.boundingBox())!;
  const dragged = saved(chat, '/seats', 3);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + 14, { steps: 8 });
  // The button is still down.
  expect(await totalOf(surface)).toBe('Total 0.9');
  expect(await wordsOf(surface.getByRole('table'))).toBe('Part A month Mail $0.30 Chat $0.60');
  expect(await wordsOf(surface.getByRole('list', { name: 'Shares' }))).toBe(
    'Mail $0.30 Chat $0.60',
  );
  await surface.getByText('A team').waitFor();
  await page.mouse.up();
  await dragged;

  await surface.getByLabel('Term').selectOption('A year');
  const discount = surface.getByLabel('Discount');
  const typed = saved(chat, '/discount', -1.05);
  await discount.clear();
  await discount.pressSequentially('-1.05');
  await typed;
  await discount.clear();
  await discount.blur();
  expect([await discount.inputValue(), await totalOf(surface)]).toEqual(['-1.05', 'Total 11.85']);

  await page.reload();
  expect([await slider.inputValue(), await totalOf(surface)]).toEqual(['3', 'Total 11.85']);
  expect(modelCalls).toBe(2);
  expect(await flawsOf(page)).toEqual([]);
});

it('sends a press and a change with the new values, and shows the patch', async ({
  chat,
  show,
}) => {
  const { page } = chat;
  const closing = gate();
  const told: string[] = [];
  const steps = showing(QUOTE, null, [data('/discount', 0.25)]);
  const surface = await show((request) => {
    const last = request.body.messages.at(-1)!;
    if (last.role === 'user' && request.number > 0) told.push(String(last.content));
    return request.number === 1 ? { text: ['Here', closing, '.'] } : steps(request);
  });

  await surface.getByRole('slider').press('ArrowRight');
  await surface.getByRole('button', { name: 'Get a quote' }).press('Enter');
  await surface.getByText('“Get a quote” is sent when this answer ends.').waitFor();
  closing.open();
  await chat.ended(2);
  await page.getByText('You pressed “Get a quote”').waitFor();
  await chat.answers.first().getByText('These widgets have changed since').waitFor();
  expect(await totalOf(surface)).toBe('Total 0.35');
  expect(await page.locator(':focus').innerText()).toBe('Get a quote');

  await surface.getByRole('switch', { name: 'Support' }).click();
  await chat.ended(3);
  await page.getByText('You changed “Support”').waitFor();
  expect(told).toEqual([
    expect.stringContaining('"/seats":2'),
    expect.stringContaining('"/support":true'),
  ]);

  await surface.getByRole('button', { name: 'Inspect' }).click();
  const entries = page.getByRole('list', { name: 'Entries' }).getByRole('listitem');
  await entries.nth(3).waitFor();
  expect(await wordsOf(entries.nth(1))).toMatch(/^You Set values .* \/seats 2$/);
  expect(await wordsOf(entries.nth(2))).toMatch(/^Accepted Updated .* Changed discount, total /);
  await entries.nth(2).getByRole('button', { name: 'Messages' }).click();
  await entries.nth(2).getByText('"updateDataModel"').waitFor();
  expect(await flawsOf(page)).toEqual([]);
});

it('keeps the last good surface when the server or the page refuses one', async ({
  chat,
  show,
}) => {
  const { page } = chat;
  const unknown = components({ id: 'total', component: 'Globe' });
  const surface = await show(showing('{"messages":[', ORDER, [data('/seats', 7)], [unknown]));
  await chat.ended();
  await chat.answers.getByText(/^Sent back to be corrected/).waitFor();
  expect(await wordsOf(chat.alerts)).toMatch(/^These widgets were refused .*Globe/);
  await expect.poll(() => totalOf(surface), PATIENTLY).toBe('Total 0.7');
  await chat.alerts.getByRole('button', { name: 'Inspect' }).click();
  await page.getByRole('heading', { name: 'Fumble: broken json' }).waitFor();
  await page.getByRole('heading', { name: 'Breach: unknown component' }).waitFor();

  // As a later version of the server would answer, whose catalogue has a globe.
  await page.route('**/surfaces', async (route) => {
    const json = await (await route.fetch()).json();
    json.entries[2].messages.push(unknown);
    json.items[0].components[3] = { id: 'total', component: 'Globe' };
    await route.fulfill({ json });
  });
  await page.reload();
  expect(await wordsOf(surface.getByRole('alert'))).toMatch(/^This page cannot show .*Globe/);
  expect(await wordsOf(surface)).toContain('Total 0.3');
});

it('shows each branch with its own values', async ({ chat, show }) => {
  const surface = await show(showing(ORDER, null, ORDER));
  await chat.ended();
  const moved = saved(chat, '/seats', 9);
  await surface.getByRole('slider').fill('9');
  await moved;

  await chat.button('Regenerate').click();
  await expect.poll(() => totalOf(surface), PATIENTLY).toBe('Total 0.3');
  await chat.ended();
  await chat.button('Previous answer').click();
  await expect.poll(() => totalOf(surface), PATIENTLY).toBe('Total 0.9');
});

it('keeps showing a surface whose turn was stopped in the midst of a patch', async ({
  chat,
  show,
}) => {
  const stack = sharedStack();
  const surface = await show(showing(ORDER, null, [data('/seats', 7)]));
  await chat.ended();
  onTestFinished(() => void stack.signal('mcp-gateway', 'SIGCONT'));
  await signalledInCall(stack, 'SIGSTOP', () => chat.send('Make it seven.'));
  await chat.button('Stop').click();
  await chat.answers.getByText('Stopped').waitFor();
  await expect.poll(() => totalOf(surface), PATIENTLY).toBe('Total 0.7');
});

it("shows what a plan's step made, and tells the next plan's step of a press", async ({
  chat,
  agent,
  model,
}) => {
  const plan = planned(new World(sharedStack(), model), [{ id: 'a' }], {
    worker(request) {
      const messages = /"seats":9.*I pressed/s.test(request.shown) ? [data('/price', 1)] : ORDER;
      return showing(messages)({ ...request, number: request.toolResults.length });
    },
  });
  await plan.agent({ name: agent, ...DRAWS });
  await chat.send(plan.tag);
  const surface = chat.page.getByRole('region', { name: 'Widgets: Order' });
  await surface.getByRole('slider').fill('9');
  await surface.getByRole('button', { name: 'Get a quote' }).click();
  await chat.ended(2);
  await expect.poll(() => totalOf(surface), PATIENTLY).toBe('Total 9');
  await chat.answers.last().getByRole('button', { name: 'Regenerate', exact: true }).waitFor();
});
