import { EMPTY_TRANSCRIPT, type Exchange, type TranscriptPart } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { logId } from '../stream/names.ts';
import { conversationOf } from './conversation.ts';

function exchange(message: string, ...parts: TranscriptPart[]): Exchange {
  return { message, transcript: { ...EMPTY_TRANSCRIPT, parts } };
}

function said(id: string, text: string): TranscriptPart {
  return { kind: 'text', id, text, open: false };
}

function called(id: string, messageId: string, name: string): TranscriptPart {
  return { kind: 'tool', id, messageId, name, arguments: '{}', status: 'done', result: 'Found.' };
}

it("gives a server its own ids and names back, and none of Capstan's calls", () => {
  const first = logId(4, 1, 'a');
  const parts = [
    said(first, 'Looking.'),
    called(logId(4, 2, 'c'), first, 'remote__find'),
    called('ours', 'ours', 'ask_person'),
    said(logId(4, 4, 'b'), '\n\nHere.'),
  ];
  expect(conversationOf([exchange('Find it', ...parts), exchange('Thanks')], 5)).toMatchObject([
    { id: 'capstan-4', role: 'user', content: 'Find it' },
    { id: 'a', content: 'Looking.', toolCalls: [{ id: 'c', function: { name: 'find' } }] },
    { role: 'tool', toolCallId: 'c', content: 'Found.' },
    { id: 'b', content: 'Here.' },
    { id: 'capstan-5', role: 'user', content: 'Thanks' },
  ]);
});

it('keeps ids apart for a server that uses the same in every turn', () => {
  const turns = [0, 1].map((turn) =>
    exchange(
      'Hi',
      said(logId(turn, 1, 'm'), 'Hello.'),
      called(logId(turn, 2, 'c'), logId(turn, 1, 'm'), 'remote__f'),
    ),
  );
  const messages = conversationOf(turns, 1);

  expect(messages.map(({ role }) => role).join()).toBe('user,assistant,tool,user,assistant,tool');
  expect(new Set(messages.map(({ id }) => id)).size).toBe(6);
});
