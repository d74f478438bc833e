import { gate } from '@capstan/testkit';
import { expect, it } from 'vitest';
import { planned } from '../api/planned.ts';
import { useWorld } from '../api/world.ts';
import { connect } from './clients.ts';

const world = await useWorld();

it("reports a plan's steps as progress, and its repairs with the answer", async () => {
  const heard = gate();
  const plan = planned(world, [{ id: 'a', dependsOn: ['a'] }], {
    worker: () => ({ text: [heard, 'Found.'] }),
  });
  const tool = `agent__${await plan.agent()}`;
  const client = await connect('SDK 1', world.stack.url, world.key);
  const onprogress = ({ message }: { message?: string }): void => {
    if (message === 'Step a is running.') heard.open();
  };
  const result = await client.call(tool, { message: plan.tag }, { onprogress });
  expect(result.structuredContent).toMatchObject({ status: 'completed', text: 'The answer.' });
  expect(result.text).toContain('Repaired: the step "a" depends on itself');
});
