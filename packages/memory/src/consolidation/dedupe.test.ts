import { expect, it } from 'vitest';
import { hear, pairs } from './testing/hearing.ts';

const TEA = ['Likes green tea.', 'Likes green teas in the morning.'];
const NINE = 'Collects red wooden trains, blue glass marbles, old maps';

it.each(['ab', 'ba'])('keeps the fuller fact when the model names %s', (pair) => {
  const { verdicts, left } = hear('dedupe', TEA, { duplicates: pairs(pair) });
  expect(verdicts).toEqual(['model duplicate ab: accepted']);
  expect(left).toMatchObject([{ id: 'b', echoes: 1 }]);
});

it.each([
  [TEA],
  [['Home is in Trondheim.', 'Trondheim is her home.']],
  [['喜欢喝咖啡', '每天早上喜欢喝咖啡']],
  [['Trinkt gern Kaffee.', 'Trinkt morgens gern KAFFEE.']],
  [['Has a dog.', 'The user has a big dog.']],
  [['Drinks tea.', 'Usually drinks tea.']],
  [['Has a cat.', 'Lives in Oslo and has a cat.']],
  [['Has two cats.', 'Has 2 black cats.']],
  [[`${NINE}, stamps.`, `${NINE}, coins, shells.`]],
])('finds by rule that %j are duplicates', (texts) => {
  expect(hear('dedupe', texts).verdicts).toEqual(['rule duplicate ab: accepted']);
});

it.each([
  ['Likes tea.', 'Likes black coffee.', 'too_different', "share 1 of the smaller fact's 2"],
  [`${NINE}.`, `${NINE.replace('maps', 'coins')}, shells.`, 'too_different', 'share 8 of'],
  ['Eats red meat.', "Doesn't eat red meat on Fridays.", 'negation', 'denies'],
  ['吃肉', '晚上不吃肉', 'negation', 'denies'],
  ['Likes tea, not coffee.', 'Likes black coffee, not tea.', 'negation', 'denies'],
  ['Likes tea.', 'Likes tea, not coffee.', 'negation', 'Only one'],
  ['Has 2 cats.', 'Has 3 cats.', 'different_number', '2 against 3'],
  ['Has cats.', 'Has 3 cats.', 'different_number', 'none against 3'],
  [`${NINE} since 1990.`, `${NINE} since 1991.`, 'different_number', '1990 against 1991'],
  ['Has 2 cats and 3 dogs.', 'Has 2 dogs and 3 cats.', 'different_number', 'different things'],
])('refuses "%s" as a duplicate of "%s"', (lesser, fuller, refusal, reason) => {
  const { verdicts, reasons, left } = hear('dedupe', [lesser, fuller], { duplicates: pairs('ab') });
  expect(verdicts).toEqual([`model duplicate ab: ${refusal}`]);
  expect(reasons[0]).toContain(reason);
  expect(left).toHaveLength(2);
});

it('refuses a fact that does not exist, and a fact as its own duplicate', () => {
  const { verdicts } = hear('dedupe', ['Sings.', 'Rows.'], { duplicates: pairs('az', 'bb') });
  expect(verdicts).toEqual(['model duplicate a: missing_fact', 'model duplicate b: too_few_facts']);
});

it('refuses a chain, and leads each of its facts straight to the fullest', () => {
  const { verdicts, left } = hear('dedupe', ['Likes tea.', ...TEA], {
    duplicates: pairs('ab', 'bc', 'cb'),
  });
  expect(verdicts).toEqual([
    'model duplicate bc: accepted',
    'model duplicate bc: chain',
    'model duplicate ab: chain',
    'rule duplicate ac: accepted',
  ]);
  expect(left).toMatchObject([{ id: 'c', echoes: 2 }]);
});

it.each([
  ['Prefers tea to coffee.', 'Prefers coffee to tea.'],
  ['Is vegetarian.', 'Her brother is vegetarian.'],
  ['Is vegetarian.', 'Is married to a vegetarian.'],
  ['Likes tea.', 'Anna likes tea.'],
  ['Lives in Oslo.', 'Used to live in Oslo.'],
  ['Has a cat.', 'Is allergic to cats.'],
  ['Trinkt Kaffee.', 'Mein Bruder trinkt Kaffee.'],
  ['喜欢喝咖啡', '我哥哥喜欢喝咖啡'],
])('leaves it to the model whether "%s" repeats "%s"', (...texts) => {
  expect(hear('dedupe', texts).verdicts).toEqual([]);
  expect(hear('dedupe', texts, { duplicates: pairs('ab') }).left).toHaveLength(1);
});

it('does not let an older fact absorb the one that the model says contradicts it', () => {
  const texts = ['Works at Acme as an intern.', 'Works at Acme.'];
  expect(hear('dedupe', texts, { contradictions: pairs('ba') }).left).toMatchObject([{ id: 'b' }]);
});

it("gives the survivor the other's protection, place and date", () => {
  const { left } = hear('dedupe', [
    { text: 'Lives in Oslo.', category: 'identity', block: 'human', daysOld: 1 },
    { text: 'Lives in central Oslo.', daysOld: 300 },
  ]);
  expect(left).toMatchObject([
    { id: 'b', category: 'identity', block: 'human', lastStatedAt: '2030-06-29T12:00:00.000Z' },
  ]);
});
