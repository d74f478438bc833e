import { expect, it } from 'vitest';
import { readPath } from './read-path.ts';

it.each([
  ['./out//a.txt', 'out/a.txt'],
  ['/workspace/out/', 'out'],
  ['/workspace', ''],
  ['./', ''],
  ['out/../..a', '..a'],
  ['workspace/a', 'workspace/a'],
])('reads %j as %j', (given, path) => {
  expect(readPath(given)).toBe(path);
});

it.each(['..', 'a/../../b', '/', '/a', '/workspace/../a', '/workspace2/a'])(
  'refuses %j, which is outside the workspace',
  (given) => {
    expect(() => readPath(given)).toThrow('outside the workspace');
  },
);

it.each(['a\0b', 'a\nb', '\ud800', 'é'.repeat(128), 'a/'.repeat(400), 'a/.empty-folder'])(
  'refuses a path that could not be kept (%#)',
  (given) => {
    expect(() => readPath(given)).toThrow('cannot be a path');
  },
);
