import { gate, sharedStack } from '@capstan/testkit';
import { expect } from 'vitest';
import { asking } from '../api/asking.ts';
import { ASKS_FIRST, HandedOff, type Plot } from '../api/handed-off.ts';
import { planned } from '../api/planned.ts';
import { World } from '../api/world.ts';
import { it, PATIENTLY } from './support/fixtures.ts';

const handoffsIn = (chat) => chat.page.getByRole('region', { name: /^Handoff to/ });
const statusesIn = (chat) => handoffsIn(chat).getByRole('status').allInnerTexts();
const article = (chat, name) => chat.page.getByRole('article', { name });
const unreadMarks = (chat) => chat.threads.getByRole('img', { name: 'Unread' });
const otherTask = (chat) => chat.page.getByText('This is about another task');
const linkIn = (card) => card.getByRole('link', { name: 'Open its chat' });

/** Sends a message at which the asker hands off, says so, and later reports. */
async function handOff(chat, model, plot: Plot) {
  const report = { text: 'Here is what came back.' };
  const handoff = await HandedOff.prepare(new World(sharedStack(), model), { report, ...plot });
  await chat.page.reload();
  await chat.pickAgent(handoff.agents.asker);
  await chat.send(handoff.script.tag);
  return handoff;
}

it('draws a handoff, a refusal and a question, and brings the answer back', async ({
  chat,
  model,
}) => {
  const working = gate();
  const question = { name: 'ask_person', args: { question: 'Which year?', choices: ['This'] } };
  const { agents: team } = await handOff(chat, model, {
    tasks: ['Count <b>all</b>.'],
    alsoAsks: [{ agent: 'nobody', task: 'Help.' }],
    answer: (_task, { toolResults }) =>
      toolResults.length === 0 ? { text: [working], calls: [question] } : { text: 'There are 42.' },
  });
  await chat.ended();
  const askingThreadId = chat.threadId;
  await expect.poll(() => statusesIn(chat), PATIENTLY).toEqual(['Working']);
  expect(await handoffsIn(chat).innerText()).toMatch(/Count <b>all<\/b>.*Be brief.*One line/s);
  const refusal = chat.page.getByRole('region', { name: 'Refused handoff' });
  expect(await refusal.innerText()).toMatch(/Not handed to nobody.*no agent of that name/s);

  working.open();
  const asked = chat.page.getByRole('region', { name: 'Question for you' });
  await asked.getByText(`${team.expert} asks you a question`).waitFor();
  expect(await statusesIn(chat)).toEqual(['Waiting for you']);
  expect(await otherTask(chat).count()).toBe(0);
  await asked.getByRole('button', { name: 'This' }).click();

  await chat.ended(2);
  expect(await chat.answerTexts()).toEqual(['I have asked.', 'Here is what came back.']);
  expect(await article(chat, 'Follow-up').innerText()).toBe(`${team.expert} answered`);
  expect(await chat.questions.count()).toBe(1);
  await expect.poll(() => statusesIn(chat), PATIENTLY).toEqual(['Answered']);
  const live = await chat.messages.innerText();
  await chat.page.reload();
  await expect.poll(() => chat.messages.innerText(), PATIENTLY).toBe(live);

  await chat.thread(team.expert).getByRole('img', { name: 'Unread' }).waitFor();
  await linkIn(handoffsIn(chat)).click();
  const request = article(chat, 'Request of another agent');
  expect(await request.innerText()).toMatch(new RegExp(`^${team.asker} asked.*Count`, 's'));
  await expect.poll(() => chat.answerTexts(), PATIENTLY).toEqual(['There are 42.']);
  expect(await chat.questions.count()).toBe(0);
  // Too low for the whole chat, which would otherwise open at its end.
  await chat.page.setViewportSize({ width: 1280, height: 360 });
  await linkIn(request).click();
  await chat.button('Jump to the latest').waitFor();
  expect((await handoffsIn(chat).boundingBox()).y).toBeGreaterThan(0);
  expect(chat.threadId).toBe(askingThreadId);
  await expect.poll(() => unreadMarks(chat).count(), PATIENTLY).toBe(0);
});

it("says that a question which keeps its handoff queued is another chat's", async ({
  chat,
  model,
}) => {
  const { agents } = await handOff(chat, model, { answer: ASKS_FIRST });
  await expect.poll(() => statusesIn(chat), PATIENTLY).toEqual(['Waiting for you']);
  await chat.newChat();
  await handOff(chat, model, { expert: agents.expert });
  await otherTask(chat).waitFor();
  expect(await statusesIn(chat)).toEqual(['Queued']);

  await chat.button('Decline').click();
  await expect.poll(() => statusesIn(chat), PATIENTLY).toEqual(['Answered']);
});

it('stops a handoff after the asking turn has ended', async ({ chat, model }) => {
  const working = gate();
  const handoff = await handOff(chat, model, { answer: () => ({ text: ['So far', working] }) });
  await working.reached;
  await chat.button('Stop handoff').click();
  await expect.poll(() => statusesIn(chat), PATIENTLY).toEqual(['Stopped']);
  await handoff.delivered[0].closed;
  await chat.button('Stop handoff').waitFor({ state: 'hidden' });
  expect(await chat.answers.count()).toBe(1);
});

it('marks a chat whose follow-up came unseen, and names the hop that was lost', async ({
  chat,
  model,
}) => {
  const away = Promise.withResolvers();
  const { agents: team, script } = await handOff(chat, model, {
    answer: () =>
      away.promise.then(() => ({ status: 401, body: { error: { message: 'Bad key' } } })),
  });
  await chat.ended();
  await chat.newChat();
  away.resolve();
  await chat.page.setViewportSize({ width: 380, height: 720 });
  await chat.page.getByRole('img', { name: 'A chat is unread' }).waitFor();
  await chat.page.setViewportSize({ width: 1280, height: 720 });
  await chat.thread(script.tag).getByRole('img', { name: 'Unread' }).click();
  await chat.ended(2);
  expect(await article(chat, 'Follow-up').innerText()).toMatch(
    new RegExp(`No answer from ${team.expert}\\s+Failed`),
  );
  await expect.poll(() => statusesIn(chat), PATIENTLY).toEqual(['Failed']);
  expect(await chat.messages.innerText()).not.toContain('Bad key');
});

it("keeps a step's handoff in sight when its plan is folded", async ({ chat, model, agent }) => {
  const plan = planned(new World(sharedStack(), model), [{ id: 'find' }], {
    worker: ({ number }) => (number === 1 ? asking({ agent, task: 'Count.' }) : { text: 'Asked.' }),
  });
  const planner = await plan.agent({ handsTo: [agent] });
  await chat.page.reload();
  await chat.pickAgent(planner);
  await chat.send(plan.tag);
  await chat.ended(2);
  await chat.answers.first().getByRole('button', { name: /^Plan/, expanded: false }).waitFor();
  await expect.poll(() => statusesIn(chat), PATIENTLY).toEqual(['Answered']);
  expect(await handoffsIn(chat).innerText()).toMatch(/In the step.*Look into find.*Count\./s);
});
