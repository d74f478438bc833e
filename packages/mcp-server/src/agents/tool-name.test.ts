import { expect, it } from 'vitest';
import { toolNameOf } from './tool-name.ts';

const configured = (name: string) => toolNameOf({ id: name, name });

it('keeps a name that providers accept, and an alias from release to release', () => {
  expect(configured('a'.repeat(57))).toBe(`agent__${'a'.repeat(57)}`);
  expect(configured('help.desk')).toBe('agent__help_desk_ab7e22b8');
});

it('gives each agent a name of its own that providers accept', () => {
  const long = 'a'.repeat(63);
  const names = ['a.b_c', 'a_b.c', 'a_b_c', 'a'.repeat(58), `${long}1`, `${long}2`].map(configured);
  expect(new Set(names).size).toBe(6);
  expect(names.filter((name) => !/^[\w-]{1,64}$/.test(name))).toEqual([]);
});

it('gives personal namesakes different tools, whatever letters their name has', () => {
  const names = ['one', 'two'].map((id) => toolNameOf({ id, name: 'Büro 🙂 help' }));
  expect(new Set(names).size).toBe(2);
  for (const name of names) expect(name).toMatch(/^agent__B_ro___help_[\da-f]{8}$/);
});
