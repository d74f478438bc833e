import { expect, it } from 'vitest';
import { ThreadMaker } from './thread-maker.ts';

const OLDER_EMPTY = { id: 'older', agentId: 'helper', title: '' };

function setUp(network) {
  const threads = [OLDER_EMPTY];
  const client = {
    async createThread(agent) {
      if (network.losesRequests) throw new TypeError('Failed to fetch');
      threads.unshift({ id: `new-${threads.length}`, agentId: agent, title: '' });
      if (network.losesResponses) throw new TypeError('Failed to fetch');
      return threads[0];
    },
    async listThreads() {
      if (network.losesLists) throw new TypeError('Failed to fetch');
      return { items: threads };
    },
  };
  return { threads, maker: new ThreadMaker(client, () => [OLDER_EMPTY]) };
}

it('takes up the thread whose response was lost', async () => {
  const { maker, threads } = setUp({ losesResponses: true });
  expect(await maker.make('helper')).toMatchObject({ id: 'new-1' });
  expect(threads).toHaveLength(2);
});

it('takes it up at the next send if the network stayed down, and only once', async () => {
  const network = { losesResponses: true, losesLists: true };
  const { maker } = setUp(network);
  await expect(maker.make('helper')).rejects.toThrow('Failed to fetch');
  Object.assign(network, { losesResponses: false, losesLists: false });
  expect(await maker.make('helper')).toMatchObject({ id: 'new-1' });
  expect(await maker.make('helper')).toMatchObject({ id: 'new-2' });
});

it('leaves an older empty thread alone when the request never arrived', async () => {
  const { maker } = setUp({ losesRequests: true });
  await expect(maker.make('helper')).rejects.toThrow('Failed to fetch');
});
