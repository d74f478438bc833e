import type { ResolvedModel } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { useFixture } from '../testing/fixture.ts';

const fixture = await useFixture();
const { lessons } = fixture.store;
const model: ResolvedModel = {
  provider: 'local',
  kind: 'openai-compatible',
  baseUrl: 'http://127.0.0.1/v1',
  id: 'small',
  idleSeconds: 1,
};

const passHours = (hours: number) =>
  fixture.sql(`UPDATE model_lessons SET learnt_at = learnt_at - interval '${hours} hours'`);

it('forgets a lesson after a day, though others have followed it', async () => {
  await lessons.add(model, { contextWindow: 4096 });
  await passHours(20);
  await lessons.add(model, { refusesTemperature: true });
  expect(await lessons.of(model)).toEqual({ contextWindow: 4096, refusesTemperature: true });

  await passHours(5);
  await lessons.add(model, { stream: false });
  expect(await lessons.of(model)).toEqual({ stream: false });
});
