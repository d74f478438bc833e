import { EMPTY_TRANSCRIPT } from '@capstan/client';
import { describe, expect, it, vi } from 'vitest';
import { answer, exchangesOf, settled, setUp, SPEND, THREAD } from './conversation.fixture.ts';

const card = { kind: 'handoff', hopId: 'hop', to: { id: 'expert', name: 'Expert' } };
const HANDED_OFF = { ...EMPTY_TRANSCRIPT, parts: [{ kind: 'tool', id: 'call', card }] };
const ENDED = { status: 'completed', spend: SPEND };
const REPORTED = { status: 'answered', endedAt: 'then', followUp: { status: 'admitted' } };

async function watching(transcript = HANDED_OFF) {
  const world = setUp();
  const hop = {
    id: 'hop',
    status: 'running',
    pausedTurnIds: [],
    endedAt: null,
    followUp: { status: 'pending' },
  };
  world.client.listHandoffs = vi.fn<() => Promise<unknown>>(async () => ({
    items: [structuredClone(hop)],
    next: null,
  }));
  world.store('asking', 'key', { ...ENDED, transcript });
  const conversation = world.open();
  conversation.history.setWatched(true);
  await settled();
  return { ...world, hop, conversation, handoffs: conversation.handoffs };
}

describe("a thread's hops", () => {
  it('cost no request if the thread made none', async () => {
    const { client, handoffs } = await watching(EMPTY_TRANSCRIPT);
    await handoffs.refresh();
    expect(client.listHandoffs).not.toHaveBeenCalled();
  });

  it('are followed until the follow-up has begun, which is then streamed', async () => {
    const { client, conversation, handoffs, hop, store, streams } = await watching();
    expect(handoffs.isUnderWay).toBe(true);
    Object.assign(hop, REPORTED);
    store('follow-up', 'derived');
    await handoffs.refresh();
    await settled();
    expect(exchangesOf(conversation).map(({ turnId }) => turnId)).toEqual(['asking', 'follow-up']);
    expect(streams.map(({ turnId }) => turnId)).toEqual(['follow-up']);

    client.listHandoffs.mockClear();
    await handoffs.refresh();
    expect(client.listHandoffs).not.toHaveBeenCalled();
  });

  it('are not followed closely while only the person can move them on', async () => {
    const { conversation, handoffs, hop, store } = await watching();
    Object.assign(hop, { status: 'waiting', pausedTurnIds: ['theirs'] });
    await handoffs.refresh();
    expect(handoffs.isUnderWay).toBe(false);

    Object.assign(hop, { status: 'answered', pausedTurnIds: [], endedAt: 'then' });
    await handoffs.refresh();
    expect(handoffs.isUnderWay).toBe(true);
    store('in the way', 'other', { status: 'paused' });
    await conversation.history.refresh();
    expect(handoffs.isUnderWay).toBe(false);
  });

  it('keep their last status through a failed read, and are read again', async () => {
    const { client, handoffs, hop } = await watching();
    const statusOf = () => handoffs.listing.store.getState().data[0].status;
    client.listHandoffs.mockRejectedValueOnce(new TypeError('offline'));
    await handoffs.refresh();
    expect(statusOf()).toBe('running');
    Object.assign(hop, REPORTED);
    await handoffs.refresh();
    expect(statusOf()).toBe('answered');
  });

  it('are stopped through the turn that asked', async () => {
    const { client, handoffs, hop } = await watching();
    void handoffs.stop('asking');
    Object.assign(hop, { status: 'stopped', endedAt: 'then', followUp: { status: 'none' } });
    await answer(client.cancelTurn.calls[0]);
    expect(client.cancelTurn.calls[0].args).toEqual(['asking']);
    expect(handoffs.isUnderWay).toBe(false);
  });
});

it('marks a thread as read only once its messages are on screen', async () => {
  const { client, open } = setUp();
  client.getThread = async () => ({ ...THREAD, unread: true });
  client.markThreadRead = vi.fn<() => Promise<void>>();
  const { history } = open();
  await history.refresh();
  expect(client.markThreadRead).not.toHaveBeenCalled();

  const unloaded = open().history;
  const { listMessages } = client;
  client.listMessages = () => Promise.reject(new TypeError('offline'));
  unloaded.setWatched(true);
  await settled();
  expect(client.markThreadRead).not.toHaveBeenCalled();

  client.listMessages = listMessages;
  await unloaded.refresh();
  expect(client.markThreadRead).toHaveBeenCalledExactlyOnceWith(THREAD.id);
});
