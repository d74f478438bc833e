import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import type { ManifestEntry } from '@capstan/contracts';
import * as fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { MAX_ENTRIES } from './checkout.ts';
import { Disk } from './disk.ts';
import { removeTree } from './folders.ts';

const QUOTA = 1024 * 1024;

async function setUp() {
  const root = mkdtempSync(join(tmpdir(), 'capstan disk-'));
  onTestFinished(() => removeTree(root));
  const disk = await Disk.open(root, undefined);
  const checkout = disk.take();

  function manifestOf(texts: Record<string, string>): Promise<ManifestEntry[]> {
    return Promise.all(
      Object.entries(texts).map(async ([path, text]) => {
        const draft = disk.cache.draft();
        await draft.append(Buffer.from(text));
        return Object.assign(await disk.cache.add(draft, new Set()), { path, executable: false });
      }),
    );
  }
  async function run(texts: Record<string, string>, command: string) {
    await checkout.bringTo(await manifestOf(texts));
    execFileSync('bash', ['-ec', command], { cwd: checkout.folder });
    const { written, ...rest } = await checkout.collect(QUOTA, new Set());
    const textOf = (hash: string) => readFileSync(disk.cache.pathOf(hash), 'utf8');
    return {
      ...rest,
      written: Object.fromEntries(written.map(({ path, hash }) => [path, textOf(hash)])),
    };
  }
  return { root, disk, checkout, manifestOf, run };
}

it('finds exactly what a run changed, even a change that keeps the size and the time', async () => {
  const { run } = await setUp();
  const before = { same: 'a', rewritten: 'b', sly: 'c', gone: 'd', 'was/folder': 'e', mode: 'f' };
  const command = `printf b > rewritten; cp -p sly old; sleep 0.02; printf x > sly; touch -r old sly
    rm -r old gone was; printf g > was; chmod +x mode; mkdir empty; touch blank`;
  expect(await run(before, command)).toEqual({
    written: { sly: 'x', was: 'g', mode: 'f', 'empty/.empty-folder': '', blank: '' },
    deleted: ['gone', 'was/folder'],
    notes: [],
  });
});

it('holds just the files of its manifest, whatever it held before', async () => {
  const { checkout, manifestOf } = await setUp();
  const path = fc
    .array(fc.constantFrom('a', 'b'), { minLength: 1, maxLength: 3 })
    .map((names) => names.join('/'));
  const workspace = fc.dictionary(path, fc.constantFrom('', 'x', 'y')).map((texts) => {
    const isFolder = (name: string) =>
      Object.keys(texts).some((other) => other.startsWith(`${name}/`));
    return Object.fromEntries(Object.entries(texts).filter(([name]) => !isFolder(name)));
  });
  const property = fc.asyncProperty(workspace, async (texts) => {
    await checkout.bringTo(await manifestOf(texts));
    const files = readdirSync(checkout.folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(checkout.folder, file), readFileSync(file, 'utf8')]);
    expect(Object.fromEntries(files)).toEqual(texts);
    expect(await checkout.collect(QUOTA, new Set())).toEqual({
      written: [],
      deleted: [],
      notes: [],
    });
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

it('leaves alone what links point to, and is not used again once it has held one', async () => {
  const { root, checkout, run } = await setUp();
  const outside = join(root, 'outside');
  writeFileSync(outside, 'secret', { mode: 0o400 });
  const changes = await run(
    { file: 'a' },
    'rm file; ln -s ../outside file; ln -s .. up; mkfifo pipe',
  );
  expect(changes).toMatchObject({ written: {}, deleted: ['file'] });
  expect(changes.notes.toSorted()).toEqual([
    '"file" was not kept: it is a link.',
    '"pipe" was not kept: it is not a regular file.',
    '"up" was not kept: it is a link.',
  ]);
  expect(checkout.reusable).toBe(false);
  await checkout.remove();
  expect([readFileSync(outside, 'utf8'), statSync(outside).mode & 0o777]).toEqual([
    'secret',
    0o400,
  ]);
});

it('keeps files that code has locked, names what no path can hold, and can remove it all', async () => {
  const { checkout, run } = await setUp();
  const { written, notes } = await run(
    {},
    String.raw`mkdir locked; printf a > locked/größe; chmod 0 locked/größe locked; touch $'line\nbreak'
    for level in $(seq 30); do mkdir ${'d'.repeat(200)}; cd ${'d'.repeat(200)}; done`,
  );
  expect(written).toMatchObject({ 'locked/größe': 'a' });
  expect(notes).toEqual([
    expect.stringContaining('its path is too long'),
    expect.stringContaining('not plain text'),
  ]);
  await checkout.remove();
  expect(existsSync(checkout.folder)).toBe(false);
});

it.each([
  ['dd if=/dev/null of=sparse bs=1 seek=1000000000 2>/dev/null', 'quota of 1 MB'],
  [`seq ${MAX_ENTRIES} | xargs touch`, `at most ${MAX_ENTRIES} files`],
])(
  'keeps no change of a run that leaves too much: %s',
  async (command, cause) => {
    const { checkout, run } = await setUp();
    const changes = await run({ kept: 'a', gone: 'b' }, `rm gone; ${command}`);
    expect(changes).toEqual({ written: {}, deleted: [], notes: [expect.stringContaining(cause)] });
    expect(checkout.reusable).toBe(false);
  },
  60_000,
);

it('drops the oldest content that does not fit the cache, and never what a run is using', async () => {
  const { disk, manifestOf } = await setUp();
  const hashes: string[] = [];
  for (const text of ['used', 'old.', 'new.']) hashes.push((await manifestOf({ text }))[0]!.hash);
  await disk.trim(4, new Set(hashes.slice(0, 1)));
  expect(hashes.map((hash) => disk.cache.has(hash))).toEqual([true, false, true]);
});
