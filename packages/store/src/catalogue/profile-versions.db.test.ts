import { profileSchema } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { useFixture } from '../testing/fixture.ts';

const { catalogue, profileVersions, users } = (await useFixture()).store;

async function put(name: string, settings: object, userId?: string) {
  const profiles = [profileSchema.parse({ name, ...settings })];
  await catalogue.update(() => ({ profiles }), userId);
  return (await catalogue.read()).profiles.find((profile) => profile.name === name)?.version;
}

it('raises the version only when the settings change', async () => {
  const [judge, worker] = [{ model: 'p/a' }, { reasoning: 'low' }];
  const settings = { reasoningLevels: ['low', 'high'], stages: { judge, worker } };
  expect(await put('steady', settings)).toBe(1);
  const reordered = { reasoningLevels: ['high', 'low', 'low'], stages: { worker, judge } };
  expect(await put('steady', { ...reordered, version: 7, maxOutputTokens: 32_768 })).toBe(1);
  expect(await put('steady', { ...settings, default: true, disabled: true })).toBe(1);
  expect(await put('steady', { ...settings, maxUsd: 1 })).toBe(2);
});

it('keeps every version with its author, and reuses no number after a deletion', async () => {
  const founder = await users.founderId();
  await put('reborn', { description: 'Zero \0' });
  await catalogue.remove('profiles', 'reborn', founder, () => {});
  expect(await put('reborn', { description: 'Again' }, founder)).toBe(2);

  const newest = await profileVersions.list('reborn', { limit: 1 });
  const older = await profileVersions.list('reborn', { limit: 1, cursor: newest.next! });
  expect([...newest.items, ...older.items]).toMatchObject([
    { version: 2, author: expect.any(String), settings: { description: 'Again' } },
    { version: 1, author: null, settings: { description: 'Zero \0' } },
  ]);
  expect(older.next).toBeNull();
});

it('gives each of many edits at once a version of its own', async () => {
  const caps = [1, 2, 3, 4, 5, 6, 7, 8];
  await Promise.all(caps.map((maxUsd) => put('busy', { maxUsd })));
  const { items } = await profileVersions.list('busy', { limit: 100 });
  expect(items.map(({ version }) => version)).toEqual(caps.toReversed());
  expect(new Set(items.map(({ settings }) => settings.maxUsd))).toEqual(new Set(caps));
});
