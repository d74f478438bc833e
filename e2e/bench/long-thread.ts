// Measures in a browser how a thread of 2,000 messages opens, and how an answer streams at its end.
/// <reference lib="dom" />
import assert from 'node:assert/strict';
import { allPages } from '@capstan/client';
import { startModel, startStack } from '@capstan/testkit';
import type { Browser, Page } from 'playwright-core';
import { ChatPage } from '../browser/support/chat-page.ts';
import { launchChromium } from '../browser/support/chromium.ts';
import { lengthen } from '../browser/support/long-thread.ts';

const TURNS = 1000;
const RUNS = 7;
const OPEN_TARGET_MS = 1000;
/** For the 95th percentile of the time between two frames. At 60 Hz it allows one dropped frame. */
const FRAME_TARGET_MS = 35;
const CHUNKS = 400;
const CHUNK_MS = 25;
const AGENT = 'long';
const LAST_WORDS = 'That is all.';

const ANSWER = `The **second quarter** closed above plan, mostly on renewals in the north. Two things stand out:

- Renewals rose by 12%, and \`churn\` fell for the third month.
- New business was flat, as [the forecast](https://example.com) expected.

| Region | Plan | Actual |
| --- | ---: | ---: |
| North | 120 | 141 |
| South | 80 | 78 |

\`\`\`python
def growth(before, after):
    return round(100 * (after - before) / before, 1)
\`\`\`

`;

const stack = await startStack();
const model = await startModel();
try {
  const { address, firstTurnId } = await fill();
  await using browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(await stack.signInLink());
  await page.getByRole('button', { name: /^Menu for/ }).waitFor();

  await measure('Opening with an empty cache', () => openAfresh(browser, page, address));
  await measure('Opening', () => open(page, address, TURNS));
  await stream('Streaming', new ChatPage(page));
  await measure('Opening at the first turn', () => open(page, `${address}#turn-${firstTurnId}`, 1));
  await open(page, address, TURNS);
  await scrollBack(new ChatPage(page));
  await stream('Streaming after scrolling up and back', new ChatPage(page));
} finally {
  await Promise.all([model.close(), stack.stop()]);
}

async function fill(): Promise<{ address: string; firstTurnId?: string }> {
  const { admin, url } = stack;
  await admin.applyConfig({
    providers: [
      { name: AGENT, baseUrl: model.url, models: [{ id: 'scripted', contextWindow: 128_000 }] },
    ],
    profiles: [{ name: AGENT, model: `${AGENT}/scripted` }],
    agents: [{ name: AGENT, instructions: 'Help.', profile: AGENT }],
  });
  const { id } = await admin.createThread(AGENT);
  await admin.ask(id, `Question 1. ${model.script(() => ({ text: ANSWER })).tag}`);
  await lengthen(stack, id, TURNS);
  const messages = await allPages((page) => admin.listMessages(id, page));
  assert.equal(messages.length, 2 * TURNS);
  return { address: `${url}/threads/${id}`, firstTurnId: messages[0]?.turnId };
}

/** From the start of the navigation to the frame after the one that has that question's answer. */
async function open(page: Page, address: string, number: number): Promise<number> {
  await page.goto('about:blank');
  await page.goto(address, { waitUntil: 'commit' });
  return page.evaluate(async (question) => {
    const isThere = (): boolean =>
      [...document.querySelectorAll('[data-turn]')].some(
        (turn) => turn.textContent.includes(question) && turn.querySelector('table'),
      );
    while (!isThere()) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now();
  }, `Question ${number}.`);
}

async function openAfresh(browser: Browser, signedIn: Page, address: string): Promise<number> {
  const storageState = await signedIn.context().storageState();
  await using profile = await browser.newContext({ storageState });
  return await open(await profile.newPage(), address, TURNS);
}

async function scrollBack({ messages, page }: ChatPage): Promise<void> {
  await messages.evaluate(async (view, turns) => {
    while (view.querySelectorAll('[data-turn]').length <= turns) {
      view.scrollTo(0, 0);
      await new Promise(requestAnimationFrame);
    }
  }, TURNS);
  await page.getByRole('button', { name: 'Jump to the latest' }).click();
}

async function stream(name: string, { page, composer }: ChatPage): Promise<void> {
  const words = ANSWER.repeat(20)
    .split(/(?<= )/)
    .slice(0, CHUNKS);
  const text = [...words, `\n\n${LAST_WORDS}`];
  await composer.fill(`And now? ${model.script(() => ({ text, everyMs: CHUNK_MS })).tag}`);
  await page.keyboard.press('Enter');
  const gaps = await page.evaluate(timeFrames);
  assert.match(await page.locator('[data-turn]').last().innerText(), new RegExp(LAST_WORDS));
  const [median, p95, longest] = [0.5, 0.95, 1].map((share) => quantile(gaps, share));
  console.log(
    `${name.padEnd(42)} between frames: median ${median} ms, p95 ${p95} ms, longest ${longest} ms`,
  );
  if (Number(p95) > FRAME_TARGET_MS) process.exitCode = 1;
}

/** The milliseconds between frames, for as long as the next answer is being written. */
async function timeFrames(): Promise<number[]> {
  const log = document.querySelector('[role=log]');
  while (log?.ariaBusy !== 'true') await new Promise(requestAnimationFrame);
  const times: number[] = [];
  while (log.ariaBusy === 'true') times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - Number(times[index]));
}

async function measure(name: string, run: () => Promise<number>): Promise<void> {
  const times: number[] = [];
  while (times.length < RUNS) times.push(await run());
  const median = quantile(times, 0.5);
  console.log(`${name.padEnd(42)} median ${median} ms, slowest ${quantile(times, 1)} ms`);
  if (median > OPEN_TARGET_MS) process.exitCode = 1;
}

function quantile(values: number[], share: number): number {
  return Math.round(Number(values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]));
}
