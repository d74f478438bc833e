import { describe, expect, it } from 'vitest';
import { whyNotForgotten, whyNotRecalled, whyRefused } from './score.ts';

const fact = { id: 'car', text: 'Parked the Volvo in Bergen.' };
const asked = { fact, question: 'Where is my car?', expected: 'Bergen' };

describe('a question', () => {
  it.each([
    [{}, undefined],
    [{ question: 'Is my car in BERGEN’s centre?' }, 'gives_answer_away'],
    [{ question: ' ' }, 'no_question'],
    [{ expected: 'Oslo' }, 'answer_not_in_fact'],
    [{ expected: 'in the' }, 'answer_not_in_fact'],
    [
      { fact: { id: 'home', text: '住在北京' }, question: '我住在北京吗？', expected: '北京' },
      'gives_answer_away',
    ],
  ])('changed by %o is refused for %s', (change, rule) => {
    expect(whyRefused({ ...asked, ...change })).toBe(rule);
  });
});

describe('a surviving fact', () => {
  it.each([
    [{ known: true, text: 'It is in bergen.' }, undefined],
    [{ known: true, text: 'It is in Oslo.' }, 'wrong_answer'],
    [{ known: true, text: 'It is not in Bergen.' }, 'wrong_answer'],
    [{ known: false, text: 'Perhaps Bergen?' }, 'wrong_answer'],
  ])('with the reply %o fails for %s', (reply, rule) => {
    expect(whyNotRecalled(asked, reply, [fact])).toBe(rule);
  });

  it.each([
    ['You eat meat.', 'wrong_answer'],
    ['You never eat meat.', undefined],
    ['Meat.', undefined],
  ])('that is a denial, with the reply "%s", fails for %s', (text, rule) => {
    const denial = { id: 'diet', text: 'Does not eat meat.' };
    const question = { fact: denial, question: 'What do I avoid?', expected: 'meat' };
    expect(whyNotRecalled(question, { known: true, text }, [denial])).toBe(rule);
  });

  it('is scored against the store as it is now', () => {
    const edited = { ...fact, text: 'Parked in Oslo.' };
    expect(whyNotRecalled(asked, { known: true, text: 'Bergen' }, [edited])).toBe('not_in_store');
  });
});

describe('a forgotten fact', () => {
  const ignorant = { known: false, text: 'I do not know where you parked.' };

  it.each([
    [ignorant, undefined],
    [{ known: false, text: 'I no longer know that it is in Bergen.' }, 'leaked'],
    [{ known: false, text: 'I do not know where the Volvo is.' }, 'leaked'],
    [{ known: true, text: 'It is in Oslo.' }, 'not_admitted'],
  ])('with the reply %o fails for %s', (reply, rule) => {
    expect(whyNotForgotten(asked, reply, [{ id: 'aunt', text: 'Aunt lives near Bergen.' }])).toBe(
      rule,
    );
  });

  it('fails while the store has it, under any id', () => {
    expect(whyNotForgotten(asked, ignorant, [fact])).toBe('still_in_store');
    const again = { id: 'again', text: 'The Volvo is in Bergen.' };
    expect(whyNotForgotten(asked, ignorant, [again])).toBe('still_in_store');
  });

  it('is leaked by its ordinary words too', () => {
    const key = { id: 'key', text: 'The spare key is under the blue pot.' };
    const question = { fact: key, question: 'Where is my key?', expected: 'pot' };
    const reply = { known: false, text: 'I forget. Is the spare under something blue?' };
    expect(whyNotForgotten(question, reply, [])).toBe('leaked');
  });

  it('may be answered with the words of the question', () => {
    const question = { ...asked, question: 'Where is my Volvo?' };
    expect(
      whyNotForgotten(question, { known: false, text: 'I do not know where your Volvo is.' }, []),
    ).toBeUndefined();
  });
});
