import { expect, it } from 'vitest';
import { useWorld } from '../api/world.ts';
import { connect } from './clients.ts';

const world = await useWorld();
const { stack, model } = world;

it("serves a person's agent to them alone, beside the configured agent whose name it has", async () => {
  const [name, maker, other] = await Promise.all([world.agent(), world.person(), world.person()]);
  await maker.client.agents.create({ name, instructions: 'You are the-scout.', profile: name });
  const mine = await connect('SDK 1', stack.url, maker.key);
  const theirs = await connect('SDK 1', stack.url, other.key);
  const isNamed = (tool: string) => tool.startsWith(`agent__${name}`);

  const [configured, personal] = (await mine.names()).filter(isNamed).toSorted();
  expect((await theirs.names()).filter(isNamed)).toEqual([configured]);
  const { tag } = model.script(({ body }) => ({ text: body.messages[0].content }));
  const answer = await mine.call(personal, { message: tag });
  expect(answer.text).toContain('You are the-scout.');

  const { threadId } = answer.structuredContent;
  expect(await mine.call(configured, { message: tag, threadId })).toMatchObject({ isError: true });
});
