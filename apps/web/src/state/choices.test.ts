import { expect, it } from 'vitest';
import { Choices, optionsOf } from './choices.ts';
import {
  answer,
  exchangesOf,
  keyOf,
  loseResponse,
  refusal,
  setUp,
  THREAD,
  write,
} from './conversation.fixture.ts';

const DEEP = { name: 'deep', reasoningLevels: ['low', 'high'], reasoning: 'low' };
const CHOSEN = { profile: 'deep', reasoning: 'high', budget: { usd: 0.5 } };

function choose(conversation) {
  conversation.choices.pickProfile(DEEP);
  conversation.choices.pickLevel('high');
  conversation.choices.lowerLimits({ usd: 0.5 });
  return conversation;
}

it('keeps the choices of a refused first message in its thread, also after a reload', async () => {
  const { client, open, openNew } = setUp();
  choose(openNew());
  write(openNew(), 'Hello');
  await answer(client.createThread.calls[0], THREAD);
  await answer(client.send.calls[0], refusal(409, 'unknown_profile'));
  void open().sendDraft('Assistant');
  expect(client.send.calls.map(({ args }) => args[2])).toMatchObject([CHOSEN, CHOSEN]);
  expect(openNew().choices.store.getState()).toEqual({});
});

it('retries an unclear message with its own choices, whatever was picked since', async () => {
  const { client, open } = setUp();
  write(choose(open()), 'Hello');
  await loseResponse(client.send.calls[0]);
  const reloaded = open();
  reloaded.choices.lowerLimits({ seconds: 9 });
  void reloaded.retrySend();
  expect(client.send.calls[1].args[2]).toMatchObject(CHOSEN);
  await answer(client.send.calls[1], { turnId: 'turn' });
  expect(reloaded.choices.store.getState().budget).toEqual({ seconds: 9 });
});

it('lowers the limits of one message and of its Retry, and keeps the level for the next', async () => {
  const { client, open, store } = setUp();
  write(choose(open()), 'Hello');
  store('turn', keyOf(client.send.calls[0]), { status: 'failed', lastEventId: 2 });
  await answer(client.send.calls[0], { turnId: 'turn' });

  const [retrying, writing] = [open(), open()];
  await retrying.history.refresh();
  void retrying.retryTurn(exchangesOf(retrying)[0], 'Assistant');
  write(writing, 'Next');
  expect(client.send.calls.slice(1).map(({ args }) => args[2])).toMatchObject([
    CHOSEN,
    { reasoning: 'high', budget: undefined },
  ]);
});

it('drops a level when the person picks a profile that lacks it', () => {
  const choices = new Choices({ reasoning: 'high' });
  choices.pickProfile(DEEP);
  expect(choices.store.getState().reasoning).toBe('high');
  choices.pickProfile({ name: 'quick', reasoningLevels: ['low'] });
  expect(choices.store.getState()).toEqual({ profile: 'quick' });
});

it.each([
  ['goes on at the level that was picked last', {}, 'high', 'high'],
  ['lets the person go back to the default', { reasoning: null }, 'high', undefined],
  ['names no level that nobody chose', {}, null, undefined],
])('%s', (_name, chosen, reasoning, expected) => {
  const thread = { profile: 'deep', reasoning };
  expect(optionsOf({ profile: 'other', ...chosen }, thread)).toEqual({ reasoning: expected });
});

it('sends a chosen mode with each message, also after a reload, until Auto is picked again', () => {
  const { client, open } = setUp();
  open().choices.pickMode('plan');
  const reloaded = open();
  write(reloaded, 'Hello');
  expect(client.send.calls[0].args[2].mode).toBe('plan');
  reloaded.choices.pickMode('auto');
  expect(optionsOf(open().choices.store.getState()).mode).toBeUndefined();
});
