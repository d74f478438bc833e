import { expect, it } from 'vitest';
import type { RemoteInterrupt } from '../stream/remote-event.ts';
import { questionOf, resumeOf, type RemoteQuestion } from './questions.ts';

function asked(interrupt: Partial<RemoteInterrupt>): RemoteQuestion {
  const unset = { reason: undefined, message: undefined, responseSchema: undefined };
  return questionOf({ id: 'i', ...unset, ...interrupt }, 'far');
}

it.each([
  [{ reason: 'tool_call' }, 'Yes', { approved: true }],
  [{ reason: 'tool_call' }, 'Yes, but only half', { approved: false }],
  [{ reason: 'confirmation' }, ' yes. ', true],
  [{ responseSchema: { type: 'boolean' } }, 'No', false],
  [{ reason: 'input_required' }, 'Yes', 'Yes'],
])('answers %j, given "%s", with %j', (interrupt, text, payload) => {
  expect(resumeOf(asked(interrupt), { text })).toEqual({
    interruptId: 'i',
    status: 'resolved',
    payload,
  });
});

it('offers the values of a choice, and has words for an interrupt without any', () => {
  expect(
    asked({ responseSchema: { type: 'string', enum: ['red', 'blue'] } }).asking.request,
  ).toEqual({
    question: 'far needs your answer to go on.',
    choices: ['red', 'blue'],
  });
});

it('makes a form of an object, without the optional fields that no form can show', () => {
  const properties = { approved: { type: 'boolean' }, editedArgs: { type: 'object' } };
  const question = asked({
    responseSchema: { type: 'object', properties, required: ['approved'] },
  });

  expect(question.asking).toMatchObject({
    kind: 'input',
    request: { fields: [{ name: 'approved' }] },
  });
  expect(resumeOf(question, { values: { approved: true } }).payload).toEqual({ approved: true });
  expect(() => asked({ responseSchema: { properties, required: ['editedArgs'] } })).toThrow(
    'an answer that no person can give',
  );
});

it('cancels an interrupt that got no answer', () => {
  expect(resumeOf(asked({ reason: 'tool_call' }))).toEqual({
    interruptId: 'i',
    status: 'cancelled',
  });
});
