import { expect, it } from 'vitest';
import { readAnswer } from './read-answer.ts';

const schema = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] };

it.each(['{"n":1}', '\uFEFF {"n":1}\n', '```json\n{"n":1}\n```', '```\r\n{"n":1}```\n'])(
  'reads %j',
  (text) => {
    expect(readAnswer(text, schema)).toEqual({ value: { n: 1 } });
  },
);

it.each([
  ['Here it is: {"n":1}', /not valid JSON/],
  ['{"n":1', /not valid JSON/],
  ['{"n":"1"}', /"n" must be number/],
  ['{}', /required property 'n'/],
  ['{"n":12345678901234567891}', /too large/],
  ['['.repeat(100) + ']'.repeat(100), /nested/],
])('repairs nothing in %j', (text, complaint) => {
  expect(readAnswer(text, schema)).toEqual({ complaint: expect.stringMatching(complaint) });
});

it('takes null and false for values', () => {
  expect(['null', 'false'].map((text) => readAnswer(text, {}))).toEqual([
    { value: null },
    { value: false },
  ]);
});
