import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { PROGRAMS_FOLDER } from './index.ts';

const PYTHON = resolve(import.meta.dirname, '../../../.capstan/python/bin/python');
const TESTS = resolve(import.meta.dirname, '../tests');

const files = readdirSync(join(TESTS, 'reading')).filter((name) => name.startsWith('test_'));

// They are written in Python, so that hundreds of files are read by one process.
it.each(files)('reads files as %s promises', { timeout: 120_000 }, async (file) => {
  const { stderr } = await promisify(execFile)(PYTHON, ['-m', 'unittest', `reading/${file}`], {
    cwd: TESTS,
    env: { PYTHONPATH: PROGRAMS_FOLDER },
  });
  expect(stderr).toMatch(/Ran [1-9]\d* tests.*\s+OK\n$/);
});
