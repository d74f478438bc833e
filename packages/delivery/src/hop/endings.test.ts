import { EMPTY_TRANSCRIPT, type Transcript, type TranscriptPart } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { endingOf, refusedAs } from './endings.ts';

const said = (text: string, id = 'said'): TranscriptPart => ({
  kind: 'text',
  id,
  text,
  open: false,
});
const notice = (code: string): TranscriptPart => ({
  kind: 'notice',
  id: code,
  code,
  text: 'Details.',
});
const CALL = { kind: 'tool', id: 'call', result: 'Traffic.' } as TranscriptPart;
const CLOSING_WORDS = said('Step 1 failed: ECONNREFUSED', 'run:end');

function turn(status: Transcript['status'], ...parts: TranscriptPart[]): Transcript {
  return { ...EMPTY_TRANSCRIPT, status, parts };
}

it('takes the text of a completed turn, without its tool traffic', () => {
  expect(endingOf(turn('completed', CALL, said('Seven.\n')))).toEqual({
    state: 'answered',
    reason: null,
    answer: 'Seven.',
  });
});

it('keeps an answer that a limit cut short, and names the limit in words of its own', () => {
  const cut = turn('partial', CALL, said('About seven.'), CLOSING_WORDS, notice('out_of_budget'));
  expect(endingOf(cut)).toEqual({
    state: 'answered',
    reason: 'The budget ran out.',
    answer: 'About seven.',
  });
});

it('takes neither a remark before a tool call nor the closing words for an answer', () => {
  const late = turn('partial', said('Let me look.'), CALL, CLOSING_WORDS, notice('out_of_time'));
  expect(endingOf(late)).toEqual({
    state: 'expired',
    reason: 'The agent ran out of time.',
    answer: 'Let me look.',
  });
});

it.each([
  ['model_denied', 'failed', "The agent's model failed."],
  ['too_late', 'expired', 'The agent ran out of time.'],
  ['internal_error', 'failed', 'The agent could not finish.'],
  ['constructor', 'failed', 'The agent could not finish.'],
])('tells of the error %s without its text', (code, state, reason) => {
  const error = { code, message: 'ECONNREFUSED' };
  expect(endingOf({ ...turn('failed'), error })).toEqual({ state, reason, answer: null });
});

it('counts a turn that was cancelled or deleted as stopped', () => {
  expect(endingOf(turn('cancelled', said('Sev')))).toEqual(endingOf(undefined));
  expect(endingOf(undefined).state).toBe('stopped');
});

it("passes on nothing of admission's refusal", () => {
  const problem = {
    status: 409,
    code: 'no_model',
    title: 'Conflict',
    detail: 'SECRET_KEY is not set.',
  };
  expect(refusedAs(problem).reason).toBe('The agent has no model that it can use.');
});
