import { expect, it } from 'vitest';
import { unique, useWorld } from '../api/world.ts';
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

it("lets a person's agent with memory recall for a client's model, and learn only from the person", async () => {
  const [profile, { client, key }] = await Promise.all([world.agent(), world.person()]);
  const name = unique('scout');
  const { id } = await client.agents.create({ name, instructions: 'Look.', profile, memory: true });
  await client.memory.add({ text: 'Plays the oboe.' });
  const mine = await connect('SDK 1', stack.url, key);
  const tool = (await mine.names()).find((one) => one.startsWith(`agent__${name}`));
  const { tag } = model.script(({ body }) => ({ text: body.messages[0].content }));
  expect((await mine.call(tool, { message: tag })).text).toContain('oboe');

  const { turnId } = await client.ask((await client.createThread(id)).id, tag);
  expect((await client.memory.listEncodings()).items).toMatchObject([{ source: { turnId } }]);
});
