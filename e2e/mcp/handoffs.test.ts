import { gate } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { ASKS_FIRST, HandedOff, type Plot } from '../api/handed-off.ts';
import { useWorld } from '../api/world.ts';
import { connect, type ClientOptions, type Generation } from './clients.ts';

const world = await useWorld();

async function calling(generation: Generation, plot: Plot, options?: ClientOptions) {
  const handoff = await HandedOff.prepare(world, plot);
  const client = await connect(generation, world.stack.url, world.key, options);
  const args = { message: handoff.script.tag, threadId: handoff.threadId };
  const call = (callOptions?: Parameters<typeof client.call>[2]) =>
    client.call(`agent__${handoff.agents.asker}`, args, callOptions);
  return { handoff, call };
}

it.each(['SDK 1', 'SDK 2 on 2026-07-28'] as const)(
  "puts the addressee's question to a client of %s, and returns the follow-up",
  async (generation) => {
    const { handoff, call } = await calling(
      generation,
      { answer: ASKS_FIRST },
      { elicitation: {}, react: () => ({ action: 'accept', content: { answer: 'In 1999' } }) },
    );
    expect((await call()).structuredContent).toMatchObject({
      status: 'completed',
      text: expect.stringMatching(/^I have asked\..*In 1999/s),
      turnId: (await handoff.followUp()).id,
    });
    expect((await world.client.getThread(handoff.threadId)).unread).toBe(false);
  },
);

it('gives a link to that question, and the follow-up to the client that comes back', async () => {
  const { handoff, call } = await calling('SDK 1', { answer: ASKS_FIRST });
  expect((await call()).text).toContain(`${handoff.agents.expert} asks: Which year?`);
  const [hop] = await handoff.hops();
  await handoff.reply(hop!.turnId, 'In 1999');
  expect((await call()).text).toContain('In 1999');
  expect(await handoff.hops()).toHaveLength(1);
});

it('stops the hops of a call that is cancelled while it waits for them', async () => {
  const [working, stop] = [gate(), new AbortController()];
  const { handoff, call } = await calling('SDK 1', { answer: () => ({ text: ['So', working] }) });
  const onprogress = ({ message }: { message?: string }): void => {
    if (message === `Waiting for ${handoff.agents.expert}.`) stop.abort();
  };
  await expect(call({ signal: stop.signal, onprogress })).rejects.toThrow(/abort/i);
  await handoff.reach('stopped');
});
