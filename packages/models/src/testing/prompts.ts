import type { ModelMessage, Prompt, ToolDefinition } from '@capstan/contracts';
import * as fc from 'fast-check';
import { fitPrompt, type Fitting, type Room } from '../context/fit/fit-prompt.ts';

const WORDS = 'The harbour master kept a ledger of the ships that had arrived. ';

export function prose(characters: number, unit = WORDS): string {
  return unit.repeat(Math.ceil(characters / unit.length));
}

export const user = (text: string): ModelMessage => ({ role: 'user', text });
export const answer = (text: string): ModelMessage => ({ role: 'assistant', text, toolCalls: [] });

/** A reply that calls a tool once for each of the results, and those results. */
export function round(id: string, ...results: string[]): ModelMessage[] {
  const toolCalls = results.map((_, n) => ({ id: `${id}.${n}`, name: 'look', arguments: '{}' }));
  return [
    { role: 'assistant', text: '', toolCalls },
    ...results.map((text, n) => ({ role: 'tool' as const, toolCallId: `${id}.${n}`, text })),
  ];
}

export function tools(count: number): ToolDefinition[] {
  return Array.from({ length: count }, (_, n) => ({
    name: `tool${n}`,
    description: prose(200),
    inputSchema: { type: 'object' },
  }));
}

/** Turns that are numbered from 1, each of about so many characters. */
export function chat(turns: number, characters: number): ModelMessage[][] {
  return Array.from({ length: turns }, (_, n) => [
    user(`Question ${n + 1}. ${prose(characters / 2)}`),
    answer(`Answer ${n + 1}. ${prose(characters / 2)}`),
  ]);
}

export function promptOf(turns: ModelMessage[][], more: Partial<Prompt> = {}): Prompt {
  const history = { turns: turns.map((messages) => ({ messages })) };
  return { system: 'Help.', tools: [], history, messages: [user('And now?')], ...more };
}

export function fitted(prompt: Prompt, room: Room): Extract<Fitting, { outcome: 'fits' }> {
  const fitting = fitPrompt(prompt, room);
  if (fitting.outcome === 'too_large') throw new Error(fitting.reason);
  return fitting;
}

const UNITS = [WORDS, '港务长核对账簿。', '😀🚢', '4071 ', 'Zm9vYmFy', '{"a":[1]},'];

const anyText = fc
  .tuple(fc.constantFrom(1, 60, 60, 400, 400, 2000, 12_000), fc.constantFrom(...UNITS))
  .map(([characters, unit]) => prose(characters, unit));

const anyRounds = fc.array(fc.array(anyText, { minLength: 1, maxLength: 3 }), { maxLength: 12 });
const roundsOf = (turn: string, rounds: readonly string[][]): ModelMessage[] =>
  rounds.flatMap((results, n) => round(`${turn}.${n}`, ...results));

/** A short request, amid its tool calls, after a thread of every kind and size of text. */
export const anyPrompt = fc
  .record({
    turns: fc.array(fc.tuple(anyText, fc.oneof(fc.constant([]), anyRounds), anyText), {
      maxLength: 20,
      size: 'max',
    }),
    rounds: anyRounds,
    toolCount: fc.nat(3),
  })
  .map(({ turns, rounds, toolCount }) =>
    promptOf(
      turns.map(([asked, work, said], n) => [user(asked), ...roundsOf(`${n}`, work), answer(said)]),
      { tools: tools(toolCount), messages: [user('And now?'), ...roundsOf('now', rounds)] },
    ),
  );
