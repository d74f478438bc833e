import { randomUUID } from 'node:crypto';
import { spaceSchema, type StoredTable } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { useFixture } from '../testing/fixture.ts';
import type { NewReportVersion } from './reports.ts';

const fixture = await useFixture();
const { reports, blobs, catalogue } = fixture.store;
const ownerId = await fixture.user();

function version(
  changes: Partial<NewReportVersion> = {},
  tables: StoredTable[] = [],
): NewReportVersion {
  return {
    id: randomUUID(),
    ownerId,
    version: 1,
    key: randomUUID(),
    definition: { title: 'Sales\0', description: '', inputs: [], queries: [], rows: [] },
    data: { tables, shared: [], borrowed: false },
    changed: [],
    ...changes,
  };
}

async function newTable(): Promise<StoredTable> {
  return { ...(await blobs.put(Buffer.from(randomUUID()))), name: 'sales', columns: [], rows: 1 };
}

async function sweep(): Promise<void> {
  await fixture.sql(`UPDATE blobs SET touched_at = now() - interval '1 hour'`);
  await blobs.sweep(100);
}

it('keeps the tables of every version from the sweep, until the last report that has them goes', async () => {
  const [old, current] = [await newTable(), await newTable()];
  const [first, copy] = [version({}, [old]), version({}, [current, current])];
  await reports.save(first);
  await reports.save(version({ id: first.id, version: 2 }, [current]));
  await reports.save(copy);
  async function kept(): Promise<boolean[]> {
    await sweep();
    return [await blobs.keep(old.hash), await blobs.keep(current.hash)];
  }

  expect(await kept()).toEqual([true, true]);
  await reports.delete(first.id, ownerId);
  expect(await kept()).toEqual([false, true]);
  await reports.delete(copy.id, ownerId);
  expect(await kept()).toEqual([false, false]);
});

it('saves no report whose table has been swept meanwhile', async () => {
  const late = version({}, [await newTable()]);
  await sweep();
  expect(await reports.save(late)).toBe('overtaken');
  expect(await reports.find(late.id)).toBeUndefined();
});

it('gives a version to one of those who save at once, and tells the others', async () => {
  const { id } = version();
  await reports.save(version({ id }));
  const outcomes = await Promise.all(
    [1, 2, 3].map(() => reports.save(version({ id, version: 2 }))),
  );
  expect(outcomes.toSorted()).toEqual(['overtaken', 'overtaken', 'saved']);
});

it("makes one report of a request that is repeated at once, and keeps each person's keys apart", async () => {
  const key = randomUUID();
  const outcomes = await Promise.all([1, 2, 3].map(() => reports.save(version({ key }))));
  expect(outcomes.toSorted()).toEqual(['repeated', 'repeated', 'saved']);
  expect((await reports.savedBy(ownerId, key))?.definition.title).toBe('Sales\0');
  expect(await reports.savedBy(await fixture.user(), key)).toBeUndefined();
});

it('pages through reports and versions without a gap or a repeat', async () => {
  const userId = await fixture.user();
  const made = [1, 2, 3].map(() => version({ ownerId: userId }));
  await Promise.all(made.map((added) => reports.save(added)));
  const first = await reports.list({ userId, spaces: [] }, { limit: 2 });
  const rest = await reports.list({ userId, spaces: [] }, { limit: 2, cursor: first.next! });
  expect([...first.items, ...rest.items].map(({ id }) => id).toSorted()).toEqual(
    made.map(({ id }) => id).toSorted(),
  );

  const { id } = made[0]!;
  await reports.save(version({ id, version: 2 }));
  const latest = await reports.versions(id, { limit: 1 });
  const earlier = await reports.versions(id, { limit: 1, cursor: latest.next! });
  expect([latest, earlier]).toMatchObject([
    { items: [{ version: 2 }] },
    { items: [{ version: 1 }], next: null },
  ]);
});

it('makes the reports of a removed space private, also from a later space of that name', async () => {
  const added = version();
  const addSpace = () =>
    catalogue.update(() => ({ spaces: [spaceSchema.parse({ name: 'team' })] }));
  await reports.save(added);
  await addSpace();
  expect(await reports.file(added.id, 'team', ownerId)).toBe(true);

  await catalogue.remove('spaces', 'team', ownerId, () => {});
  expect(await reports.file(added.id, 'team', ownerId)).toBe(false);
  await addSpace();
  expect((await reports.find(added.id))?.space).toBeNull();
});
