import { MOST_FACTS } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { gateSuggestions } from './gate.ts';

function gate(suggested: unknown[], message: string, known: string[] = []) {
  let made = 0;
  const facts = known.map((text, index) => ({ id: `old-${index}`, text }));
  return gateSuggestions(suggested, { message, facts, newId: () => `new-${made++}` });
}

const fact = (text: string) => ({ text, category: 'identity' });

it('accepts what was said, and refuses what was invented', () => {
  const suggested = [fact('Owns a yacht in Monaco.'), fact('Home is in Trondheim.')];
  expect(gate(suggested, 'My home is in Trondheim.')).toMatchObject([
    {
      outcome: 'new_name',
      factId: null,
      reason: 'It uses the name "Monaco" and the words "Owns", "yacht", which its source lacks.',
    },
    { outcome: 'accepted', factId: 'new-0', reason: null },
  ]);
});

it('takes no word from a stored fact', () => {
  expect(gate([fact('Likes jazz.')], 'I like tea.', ['Plays jazz.'])).toMatchObject([
    { outcome: 'new_word' },
  ]);
});

it('refuses a malformed entry, and keeps the others', () => {
  const malformed = [
    null,
    'Likes tea.',
    { text: 'Likes tea.', category: 'drink' },
    fact(' '),
    fact('tea '.repeat(200)),
  ];
  const outcomes = gate([...malformed, fact('Likes tea.')], 'I like tea.').map(
    ({ outcome }) => outcome,
  );
  expect(outcomes).toEqual([...malformed.map(() => 'malformed'), 'accepted']);
});

it('stores no fact twice, yet tells a changed order from a repeat', () => {
  const suggested = [
    'likes TEA over coffee',
    'Likes coffee over tea.',
    'Likes coffee over tea!',
  ].map(fact);
  expect(gate(suggested, 'I like coffee over tea.', ['Likes tea over coffee.'])).toMatchObject([
    { outcome: 'known', factId: 'old-0' },
    { outcome: 'accepted', factId: 'new-0' },
    { outcome: 'known', factId: 'new-0' },
  ]);
});

it('takes no name for the plural of a known one', () => {
  expect(gate([fact('Knows Andreas.')], 'I know Andreas.', ['Knows Andrea.'])).toMatchObject([
    { outcome: 'accepted' },
  ]);
});

it('bounds what one message adds, and what a memory holds', () => {
  const texts = Array.from({ length: 21 }, (_, index) => `Has locker ${index}.`);
  expect(gate(texts.map(fact), texts.join(' ')).slice(-2)).toMatchObject([
    { outcome: 'accepted' },
    { outcome: 'too_many' },
  ]);
  const full = Array.from({ length: MOST_FACTS }, () => 'Likes jazz.');
  expect(gate([fact('Likes tea.')], 'I like tea.', full)).toMatchObject([{ outcome: 'full' }]);
});
