import { gate, sharedStack } from '@capstan/testkit';
import { expect } from 'vitest';
import { ChatPage } from './support/chat-page.ts';
import { it, PATIENTLY } from './support/fixtures.ts';

it('shows the question and the answer so far after a reload, then goes on', async ({
  chat,
  model,
}) => {
  const middle = gate();
  const { tag, requests } = model.script(() => ({
    text: ['First half', middle, ', second half.'],
  }));
  await chat.send(tag);
  await expect.poll(() => chat.answerTexts(), PATIENTLY).toEqual(['First half']);

  await chat.page.reload();
  await expect.poll(() => chat.answerTexts(), PATIENTLY).toEqual(['First half']);
  expect(await chat.questions.allInnerTexts()).toEqual([tag]);
  expect(await chat.button('Stop').isEnabled()).toBe(true);

  middle.open();
  await chat.answers.getByText('110 tokens · $0.002').waitFor();
  expect(await chat.answerTexts()).toEqual(['First half, second half.']);
  expect(requests).toHaveLength(1);
});

it('shows a new turn in an idle second tab, which can stop it', async ({
  chat,
  model,
  profile,
}) => {
  await chat.send(model.script(() => ({ text: 'Done.' })).tag);
  await chat.ended();
  const second = new ChatPage(await profile.newPage());
  await second.page.goto(chat.page.url());
  await second.ended();

  await chat.send(model.script(() => ({ text: 'So far', ending: 'hang' })).tag);
  await expect.poll(() => second.answerTexts(), PATIENTLY).toEqual(['Done.', 'So far']);
  await second.button('Stop').click();

  await chat.answers.getByText('Stopped').waitFor();
  expect(await chat.answerTexts()).toEqual(['Done.', 'So far']);
});

it('keeps two streaming threads apart when the earlier one finishes last', async ({
  chat,
  model,
}) => {
  const [earlierEnd, laterEnd] = [gate(), gate()];
  const earlier = model.script(() => ({ text: ['Apples', earlierEnd, ' are ripe.'] }));
  const later = model.script(() => ({ text: ['Boats', laterEnd, ' are moored.'] }));
  const answering = chat.threads.getByRole('img', { name: 'Answering' });

  await chat.send(earlier.tag);
  await chat.answers.getByText('Apples').waitFor();
  await chat.composer.fill('A draft about apples');
  await chat.newChat();
  await chat.send(later.tag);
  await expect.poll(() => chat.answerTexts(), PATIENTLY).toEqual(['Boats']);
  await expect.poll(() => answering.count(), PATIENTLY).toBe(2);

  await chat.thread(earlier.tag).click();
  laterEnd.open();
  await expect.poll(() => answering.count(), PATIENTLY).toBe(1);
  expect(await chat.answerTexts()).toEqual(['Apples']);
  expect(await chat.button('Stop').isEnabled()).toBe(true);
  expect(await chat.composer.inputValue()).toBe('A draft about apples');

  await chat.thread(later.tag).click();
  await chat.ended();
  earlierEnd.open();
  await expect.poll(() => answering.count(), PATIENTLY).toBe(0);
  expect(await chat.answerTexts()).toEqual(['Boats are moored.']);

  await chat.page.goBack();
  await expect.poll(() => chat.answerTexts(), PATIENTLY).toEqual(['Apples are ripe.']);
});

it('streams more threads than a browser has connections', async ({ chat, model }) => {
  const end = gate();
  for (let count = 1; count <= 7; count++) {
    await chat.newChat();
    await chat.send(model.script(() => ({ text: [`Answer ${count}`, end, ' ends.'] })).tag);
    await chat.answers.getByText(`Answer ${count}`).waitFor();
  }
  end.open();
  await chat.threads.last().click();
  await expect.poll(() => chat.answerTexts(), PATIENTLY).toEqual(['Answer 1 ends.']);
});

it('shows the answer once when its producer is killed', async ({ chat, model }) => {
  const { tag } = model.script(({ number }) =>
    number === 0 ? { text: 'A lost beginning', ending: 'hang' } : { text: 'The whole answer.' },
  );
  await chat.send(tag);
  await chat.answers.getByText('A lost beginning').waitFor();

  sharedStack().signal('turn-producer', 'SIGKILL');
  await chat.ended();
  expect(await chat.answerTexts()).toEqual(['The whole answer.']);
  await chat.answers.getByText(/\(\$[\d.]+ of it estimated\)/).waitFor();
  await sharedStack().ready();
});

it('goes on when the server that streams the answer is killed', async ({ chat, model }) => {
  const middle = gate();
  await chat.send(model.script(() => ({ text: ['Before', middle, ' and after.'] })).tag);
  await chat.answers.getByText('Before').waitFor();

  sharedStack().signal('admission', 'SIGKILL');
  middle.open();
  await chat.ended();
  expect(await chat.answerTexts()).toEqual(['Before and after.']);
  await sharedStack().ready();
});
