import { expect, it } from 'vitest';
import { factsOf, hear, pairs } from './testing/hearing.ts';

const HOMES = [
  { text: 'Lives in Oslo.', daysOld: 30 },
  { text: 'Lives in Bergen.', daysOld: 2 },
];

it.each(['ab', 'ba'])('lets the newer fact stand when the model names %s', (pair) => {
  const { verdicts, reasons, left } = hear('dedupe', HOMES, { contradictions: pairs(pair) });
  expect(verdicts).toEqual(['model supersede ab: accepted']);
  expect(reasons[0]).toMatch(/2030-06-28.*contradicts.*2030-05-31/);
  expect(left).toMatchObject([{ id: 'b' }]);
});

it.each([
  ['Lives in Oslo.', 'Moved to Bergen.'],
  ['Works at Acme.', 'Joined Initech.'],
  ['Is single.', 'Got married.'],
  ['Eats steak.', 'Is vegan.'],
  ['Uses Vim.', 'Switched to Emacs.'],
  ['住在北京', '搬到上海了'],
])('lets "%s" give way to "%s", which has none of its words', (...texts) => {
  expect(hear('dedupe', texts, { contradictions: pairs('ab') }).left).toMatchObject([{ id: 'b' }]);
});

it('keeps an event that ends an identity as safe as that was', () => {
  const facts = [
    { text: 'Lives in Oslo.', category: 'identity', block: 'human' },
    { text: 'Moved to Bergen.', category: 'event', block: 'episodes' },
  ] as const;
  expect(hear('dedupe', [...facts], { contradictions: pairs('ab') }).left).toMatchObject([
    { id: 'b', category: 'identity', block: 'human' },
  ]);
});

it('gives back the parts of a merged fact that nothing contradicts, unless they were edited out', () => {
  const parts = factsOf(['Lives in Oslo.', 'Has a cat.', 'Rows.']).map((part) => ({
    ...part,
    id: `part ${part.id}`,
  }));
  const facts = [{ text: 'Lives in Oslo and has a cat.', parts }, 'Moved to Bergen.'];
  const { left } = hear('dedupe', facts, { contradictions: pairs('ab') });
  expect(left.map(({ text }) => text)).toEqual(['Moved to Bergen.', 'Has a cat.']);
});

it('follows a row of changes to the newest', () => {
  const said = { contradictions: pairs('bc', 'ab', 'ac') };
  const { verdicts, left } = hear('dedupe', [...HOMES, 'Lives in Paris.'], said);
  expect(verdicts).toContain('model supersede ac: chain');
  expect(left).toMatchObject([{ id: 'c' }]);
});

it.each([
  ['Eats meat.', "Doesn't eat meat."],
  ['Works at Acme.', 'No longer works at Acme.'],
  ['Does not drive.', 'Drives now.'],
  ['吃肉', '不吃肉'],
])('finds by rule that "%s" gives way to "%s"', (older, newer) => {
  expect(hear('dedupe', [older, newer]).verdicts).toEqual(['rule supersede ab: accepted']);
});

it('does not take a narrower denial, another number or an event for a contradiction', () => {
  const { verdicts } = hear('dedupe', [
    'Drinks coffee.',
    'Does not drink coffee at night.',
    'Has a child aged 5.',
    'Has a child aged 7.',
    { text: 'Passed the exam.', category: 'event' },
    { text: 'Not passed the exam.', category: 'event' },
  ]);
  expect(verdicts).toEqual([]);
});

it('counts a fact as new if a duplicate of it is', () => {
  const { left } = hear('dedupe', ['Eats meat.', 'Does not eat meat.', 'Eats meat!']);
  expect(left).toMatchObject([{ id: 'c' }]);
});

it.each([
  ['unrelated', ['Is called Ada.', 'Likes rowing.']],
  ['unrelated', [{ text: 'Is called Ada.', category: 'identity' as const }, 'Rows now.']],
  ['not_newer', HOMES.map((fact) => ({ ...fact, daysOld: 1 }))],
])('refuses a contradiction as %s', (refusal, facts) => {
  const { verdicts, left } = hear('dedupe', facts, { contradictions: pairs('ab') });
  expect(verdicts).toEqual([`model supersede ab: ${refusal}`]);
  expect(left).toHaveLength(2);
});
