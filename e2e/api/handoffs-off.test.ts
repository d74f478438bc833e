import { MESSAGE_AGENT } from '@capstan/contracts';
import { holdLocks, startStack } from '@capstan/testkit';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { asking, auditedAsks, verdictsOf } from './asking.ts';
import { useWorld } from './world.ts';

const stack = await startStack({ replicas: 2, env: { CAPSTAN_HANDOFF_MAX_DEPTH: '0' } });
afterAll(() => stack.stop());
const world = await useWorld(stack);

/** Runs a turn of a granted agent whose model calls the tool regardless. */
async function tryToHandOff() {
  const agent = await world.agent();
  const threadId = await world.thread({ handsTo: [agent] });
  const { tag, requests } = world.model.script(({ number }) =>
    number === 0 ? asking({ agent, task: 'Help.' }) : { text: 'Alone.' },
  );
  // A turn that looked at its hops would get no further.
  const release = await holdLocks(stack.databaseUrl, 'LOCK hops');
  onTestFinished(release);
  const asked = await world.say(threadId, tag);
  await world.hear(asked, 'Alone.');
  await release();

  const turn = await world.settled(asked);
  return {
    status: turn.status,
    offered: requests.some(({ tools }) => tools.includes(MESSAGE_AGENT)),
    verdicts: verdictsOf(turn),
    audited: await auditedAsks(world, turn.id),
    hops: (await world.client.listHandoffs(threadId)).items,
  };
}

const SWITCHED_OFF = {
  status: 'completed',
  offered: false,
  verdicts: ['switched_off'],
  audited: ['handoff.refused: switched_off'],
  hops: [],
};

it('has neither the tool nor its queries at a depth of zero', async () => {
  expect(await tryToHandOff()).toEqual(SWITCHED_OFF);
});

it('has neither the tool nor its queries at zero hops a turn', async () => {
  await stack.restart({ CAPSTAN_HANDOFF_MAX_DEPTH: '1', CAPSTAN_HANDOFF_MAX_PER_TURN: '0' });
  expect(await tryToHandOff()).toEqual(SWITCHED_OFF);
});
