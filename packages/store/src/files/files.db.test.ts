import { randomUUID } from 'node:crypto';
import type { FileChange, NewFile, Reading } from '@capstan/contracts';
import { describe, expect, it } from 'vitest';
import { useFixture, type Job } from '../testing/fixture.ts';

const fixture = await useFixture();
const { blobs, files, threads, toolCalls } = fixture.store;

const QUOTA = 10;

async function file(path: string, text = 'x', more?: Partial<NewFile>): Promise<NewFile> {
  const blob = await blobs.put(Buffer.from(text));
  return { id: randomUUID(), path, origin: 'tool', ...blob, ...more };
}

async function write(thread: string, path: string, text?: string): Promise<NewFile> {
  const made = await file(path, text);
  expect(await files.change(thread, [made], QUOTA)).toBe('changed');
  return made;
}

async function paths(thread: string): Promise<string[]> {
  return (await files.list(thread)).map(({ path }) => path);
}

function tablesNamed(...names: string[]): Reading {
  return {
    kind: 'tables',
    tables: names.map((name) => ({ name, columns: [], rows: 1 })),
    notes: [],
  };
}

describe('a manifest', () => {
  it('gives back a file as it was stored, whatever text is in its reading', async () => {
    const thread = await fixture.thread();
    const parts = [await blobs.put(Buffer.from('one')), await blobs.put(Buffer.from('two'))];
    const reading: Reading = { kind: 'unreadable', reason: '\0\uD800"\\u0000' };
    const made = await file(`a/it's "é"\\%.sh`, 'x', { executable: true, reading, parts });

    await files.change(thread, [made], QUOTA);

    const stored = { ...made, current: true, createdAt: expect.any(String) };
    expect(await files.list(thread)).toEqual([stored]);
    expect(await files.find(thread, made.id)).toEqual(stored);
    expect(await files.find(await fixture.thread(), made.id)).toBeUndefined();
    expect(await files.find(thread, 'no id')).toBeUndefined();
  });

  it('keeps replaced and deleted versions, until their path is erased', async () => {
    const thread = await fixture.thread();
    const versions = [await write(thread, 'a', '1'), await write(thread, 'a', '2')];
    const found = async () => Promise.all(versions.map(({ id }) => files.find(thread, id)));
    expect(await found()).toMatchObject([{ current: false }, { current: true }]);

    await files.change(thread, [{ path: 'a', deleted: true }], QUOTA);
    expect(await found()).toMatchObject([{ current: false }, { current: false }]);
    await files.erase(thread, 'a');
    expect(await found()).toEqual([undefined, undefined]);
  });

  it('does not undo later work when a change is repeated', async () => {
    const thread = await fixture.thread();
    const [first, second] = [await write(thread, 'a', '1'), await write(thread, 'a', '2')];
    expect(await files.change(thread, [first], QUOTA)).toBe('changed');
    expect(await files.list(thread)).toMatchObject([{ id: second.id }]);
  });

  it('never holds a path as both a file and a folder', async () => {
    const thread = await fixture.thread();
    for (const path of ['a', 'ab', 'a/b/c', 'a/d']) await write(thread, path);
    expect(await paths(thread)).toEqual(['ab', 'a/b/c', 'a/d']);
    await write(thread, 'a');
    expect(await paths(thread)).toEqual(['a', 'ab']);
  });

  it('keeps an upload whose name a folder needs, unless it was deleted', async () => {
    const thread = await fixture.thread();
    const upload = await file('results', 'mine', { origin: 'upload' });
    await files.add(thread, upload, QUOTA);
    await write(thread, 'results (2)');

    expect(await files.change(thread, [await file('results/x', '123456')], QUOTA)).toBe(
      'over_quota',
    );
    await write(thread, 'results/x');
    expect(await files.find(thread, upload.id)).toMatchObject({
      path: 'results (3)',
      current: true,
    });

    const replacing = [
      { path: 'results (3)', deleted: true } as const,
      await file('results (3)/x'),
    ];
    await files.change(thread, replacing, QUOTA);
    expect(await paths(thread)).toEqual(['results (2)', 'results/x', 'results (3)/x']);
  });

  it('adds a file only where there is no file and no folder', async () => {
    const thread = await fixture.thread();
    await write(thread, 'ab/c');
    const made = await file('a');

    expect(await files.add(thread, await file('ab'), QUOTA)).toBe('taken');
    expect(await files.add(thread, made, QUOTA)).toBe('changed');
    expect(await files.add(thread, made, QUOTA)).toBe('changed');
    expect(await files.add(thread, await file('a'), QUOTA)).toBe('taken');
  });

  it('gives each table a name of its own, and uploads the first choice', async () => {
    const thread = await fixture.thread();
    const [one, two] = [await blobs.put(Buffer.from('one')), await blobs.put(Buffer.from('two'))];
    const made = await file('made.csv', 'x', { reading: tablesNamed('Orders'), parts: [one] });
    const reading = tablesNamed('orders', 'orders_2');
    const book = await file('book.xlsx', 'x', { origin: 'upload', reading, parts: [one, two] });
    await files.change(thread, [made, book], QUOTA);

    expect(await files.tables(thread)).toMatchObject([
      { name: 'Orders_3', path: 'made.csv', ...one },
      { name: 'orders', path: 'book.xlsx', ...one },
      { name: 'orders_2', path: 'book.xlsx', ...two },
    ]);
  });

  it("does not give a table's name to another when its file is written again", async () => {
    const thread = await fixture.thread();
    const table = { reading: tablesNamed('orders'), parts: [await blobs.put(Buffer.from('one'))] };
    for (const path of ['orders.csv', 'orders.xlsx', 'orders.csv']) {
      await files.change(thread, [await file(path, 'x', table)], QUOTA);
    }

    const tables = await files.tables(thread);
    expect(Object.fromEntries(tables.map(({ name, path }) => [name, path]))).toEqual({
      orders: 'orders.csv',
      orders_2: 'orders.xlsx',
    });
  });
});

describe('the quota', () => {
  it('admits all of a change or none, and counts what that frees', async () => {
    const thread = await fixture.thread();
    await write(thread, 'old', '123456');
    const added = [await file('a', '1234'), await file('b', '123456')];

    expect(await files.change(thread, added, QUOTA)).toBe('over_quota');
    expect(await paths(thread)).toEqual(['old']);
    const freeing: FileChange[] = [{ path: 'old', deleted: true }, ...added];
    expect(await files.change(thread, freeing, QUOTA)).toBe('changed');
  });

  it('lets a workspace shrink that is over a lowered quota', async () => {
    const thread = await fixture.thread();
    await write(thread, 'a', '123456');
    expect(await files.change(thread, [await file('a', '12345')], 2)).toBe('changed');
    expect(await files.change(thread, [await file('b')], 2)).toBe('over_quota');
  });

  it('drops the oldest earlier versions to make room', async () => {
    const thread = await fixture.thread();
    const versions = [];
    for (const text of ['1111', '2222', '3333']) versions.push(await write(thread, 'a', text));
    const found = await Promise.all(versions.map(({ id }) => files.find(thread, id)));
    expect(found.map((version) => version?.current)).toEqual([undefined, false, true]);
  });
});

describe('writers at once', () => {
  const six = (make: (index: number) => Promise<NewFile>): Promise<NewFile[]> =>
    Promise.all([0, 1, 2, 3, 4, 5].map(make));

  it('cannot pass the quota together', async () => {
    const thread = await fixture.thread();
    const made = await six((index) => file(`file ${index}`, '1234'));
    const outcomes = await Promise.all(made.map((one) => files.change(thread, [one], QUOTA)));
    expect(outcomes.filter((outcome) => outcome === 'changed')).toHaveLength(2);
    expect(await paths(thread)).toHaveLength(2);
  });

  it('get a free name only once, and leave one version of a path that all write', async () => {
    const thread = await fixture.thread();
    const [added, written] = [await six(() => file('a')), await six(() => file('b'))];
    const outcomes = await Promise.all([
      ...added.map((one) => files.add(thread, one, QUOTA)),
      ...written.map((one) => files.change(thread, [one], QUOTA)),
    ]);
    expect(outcomes.filter((outcome) => outcome === 'taken')).toHaveLength(5);
    expect((await paths(thread)).toSorted()).toEqual(['a', 'b']);
  });

  it('leave nothing behind in a thread that is being deleted', async () => {
    const [thread, other] = [await fixture.thread(), await fixture.thread()];
    const made = await six((index) => file(`file ${index}`));
    await Promise.all([
      threads.retire(thread).then(() => threads.erase(thread)),
      ...made.map((one) => files.add(thread, one, QUOTA)),
    ]);

    expect(await paths(thread)).toEqual([]);
    expect(await files.add(thread, await file('late'), QUOTA)).toBe('gone');
    expect(await files.goneThreads([thread, other])).toEqual([thread]);
  });
});

describe("a tool's changes", () => {
  const DONE = { status: 'done', text: 'Done' } as const;

  async function claim({ fence }: Job): Promise<{ jobId: string; claimId: string }> {
    const claimId = randomUUID();
    await toolCalls.claim(fence, {
      claimId,
      key: 'tool',
      name: 'write',
      args: {},
      fingerprint: 'same',
      effect: 'none',
      approval: { confirmation: 'none', reason: '', skipped: false, lifeSeconds: 60 },
    });
    return { jobId: fence.jobId, claimId };
  }

  it('land with its row, or neither does', async () => {
    const job = await fixture.job();
    const call = await claim(job);
    const state = async () => [
      (await toolCalls.state(call.jobId, 'tool'))?.status,
      await paths(job.threadId),
    ];

    expect(await toolCalls.finishWithFiles(call, DONE, [await file('a')], 0)).toBe(false);
    expect(await state()).toEqual(['started', []]);
    expect(await toolCalls.finishWithFiles(call, DONE, [await file('a')], QUOTA)).toBe(true);
    expect(await state()).toEqual(['done', ['a']]);
  });

  it('are dropped once another gateway has taken the call over', async () => {
    const job = await fixture.job();
    const frozen = await claim(job);
    await fixture.kill(job);
    const successor = await claim(job);

    await toolCalls.finishWithFiles(frozen, DONE, [await file('stale')], QUOTA);
    await toolCalls.finishWithFiles(successor, DONE, [await file('fresh')], QUOTA);

    expect(await paths(job.threadId)).toEqual(['fresh']);
  });
});

it('frees content and parts when the last thread that holds them is deleted', async () => {
  const part = await blobs.put(Buffer.from('a shared part'));
  const shared = await file('a', 'shared', { parts: [part] });
  const holders = [await fixture.thread(), await fixture.thread()];
  for (const thread of holders) await files.add(thread, { ...shared, id: randomUUID() }, QUOTA);

  const kept = [];
  for (const thread of holders) {
    await threads.retire(thread);
    await threads.erase(thread);
    await fixture.sql(`UPDATE blobs SET touched_at = now() - interval '1 day'`);
    await blobs.sweep(1000);
    kept.push(await blobs.keep(shared.hash), await blobs.keep(part.hash));
  }
  expect(kept).toEqual([true, true, false, false]);
});
