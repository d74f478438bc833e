import {
  EMPTY_TRANSCRIPT,
  type Exchange,
  type ModelMessage,
  type TranscriptPart,
} from '@capstan/contracts';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { FAILURE_CODES, historyTurns } from './history.ts';

const historyMessages = (exchanges: Exchange[]): ModelMessage[] =>
  historyTurns(exchanges).flatMap(({ messages }) => messages);

const reply = fc.record({
  reasoning: fc.boolean(),
  text: fc.constantFrom(undefined, ' ', 'Words.'),
  calls: fc.nat(2),
});

const turn = fc.record({
  replies: fc.array(reply, { maxLength: 4 }),
  status: fc.constantFrom('completed', 'partial', 'failed', 'cancelled'),
  rejected: fc.boolean(),
});

const history = fc.array(turn, { maxLength: 4 }).map((turns) =>
  turns.map(({ replies, status, rejected }, position): Exchange => {
    const parts = replies.flatMap(({ reasoning, text, calls }, round) => {
      const id = `${position}.${round}`;
      const made: TranscriptPart[] = [];
      if (reasoning)
        made.push({ kind: 'reasoning', id: `${id}:reasoning`, text: 'Hm.', open: false });
      if (text) made.push({ kind: 'text', id, text, open: false });
      for (let n = 0; n < calls; n++) {
        made.push({
          kind: 'tool',
          id: `${id}.${n}`,
          messageId: id,
          name: 'look',
          arguments: '{}',
          status: 'done',
          result: 'Seen.',
        });
      }
      return made;
    });
    const error = rejected ? { code: FAILURE_CODES.rejected, message: 'No.' } : undefined;
    return {
      message: 'Question?',
      transcript: { status, runOpen: false, parts, opaque: {}, error },
    };
  }),
);

function shapeOf(message: ModelMessage): string {
  if (message.role !== 'assistant') return message.role === 'user' ? 'u' : 'r';
  if (message.toolCalls.length > 0) return String(message.toolCalls.length);
  return message.text.trim() ? 'a' : 'EMPTY';
}

it('gives a model a valid history, whatever became of earlier turns', async () => {
  await fc.assert(
    fc.property(history, (exchanges) => {
      const messages = historyMessages(exchanges);
      // A question, then calls that each have their result, then one answer.
      expect(messages.map(shapeOf).join('')).toMatch(/^(u(1r|2rr)*a)*$/);
      const asked = messages.flatMap((message) =>
        message.role === 'assistant' ? message.toolCalls : [],
      );
      const answered = messages.flatMap((message) =>
        message.role === 'tool' ? [message.toolCallId] : [],
      );
      expect(answered).toEqual(asked.map((call) => call.id));
    }),
    { seed: 14, numRuns: 500 },
  );
});

it('does not burden later turns with a huge message that no model ever took', () => {
  const transcript = { ...EMPTY_TRANSCRIPT, status: 'cancelled' as const };
  const [question] = historyMessages([{ message: 'x'.repeat(1_000_000), transcript }]);
  expect(question?.text).toMatch(/^x{5600}\n\[… 992000 characters cut …\]\nx{2400}$/);
});

it('keeps the question of one failed turn, but not those of two in a row', () => {
  const error = { code: FAILURE_CODES.transient, message: 'Oops.' };
  const failed = { message: 'Q', transcript: { ...EMPTY_TRANSCRIPT, status: 'failed', error } };
  expect(historyMessages([failed])[0]).toEqual({ role: 'user', text: 'Q' });
  expect(historyMessages([failed, failed])).toEqual([]);
});
