import type { History, ModelMessage } from '@capstan/contracts';
import { sizeOf, sum } from '../count/count-tokens.ts';
import { firstKept } from './chunks.ts';
import { compactedBlock } from './compacted-block.ts';
import { NOTE_TOKENS, shorten, withDroppedCalls } from './shorten.ts';

/** Shares of what a thread can hold. */
const CHUNK_SHARE = 0.5;
const BLOCK_SHARE = 0.12;
const HUGE_TURN = { share: 0.7, cutToShare: 0.35 };

const BLOCK_TOKENS = { least: 140, most: 2000 };

export interface FittedHistory {
  messages: ModelMessage[];
  /** How many of the oldest turns the compacted block stands for. */
  dropped: number;
  /** Whether a turn that is shown was cut. */
  isCut: boolean;
}

/**
 * Fits history to `room`. Where it is cut depends on `capacity`, which is the same from one request
 * to the next, while `room` shrinks with all that the current turn holds.
 */
export function fitHistory(history: History, room: number, capacity: number): FittedHistory {
  const { skipped = 0 } = history;
  const whole = history.turns.map((turn) => turn.messages);
  if (skipped === 0 && sum(whole.map(sizeOf)) <= room) {
    return { messages: whole.flat(), dropped: 0, isCut: false };
  }

  const blockRoom = Math.min(
    Math.max(capacity * BLOCK_SHARE, BLOCK_TOKENS.least),
    BLOCK_TOKENS.most,
    room,
  );
  const turnsRoom = room - blockRoom;
  const turns = whole.map((messages) =>
    sizeOf(messages) > capacity * HUGE_TURN.share
      ? shortenTurn(messages, capacity * HUGE_TURN.cutToShare)
      : messages,
  );
  let first = firstKept(turns.map(sizeOf), turnsRoom, capacity * CHUNK_SHARE);
  let kept = turns.slice(first);
  if (kept.length === 0) {
    // A new message most often refers to the turn before it.
    const newest = turns.slice(-1).map((messages) => shortenTurn(messages, turnsRoom));
    kept = newest.filter((messages) => sizeOf(messages) <= turnsRoom);
    first -= kept.length;
  }

  const dropped = skipped + first;
  const block =
    dropped > 0 ? compactedBlock(history.turns.slice(0, first), skipped, blockRoom) : [];
  const messages = [...block, ...kept.flat()];
  if (sizeOf(messages) > room)
    return { messages: [], dropped: skipped + whole.length, isCut: false };
  return { messages, dropped, isCut: kept.some((turn, index) => turn !== whole[first + index]) };
}

/** Of a turn with more calls than fit, the question and the answer are kept. */
function shortenTurn(messages: ModelMessage[], room: number): ModelMessage[] {
  const shortened = shorten(messages, room);
  const [question, ...rest] = messages;
  const answer = rest.pop();
  if (sizeOf(shortened) <= room || !question || !answer || rest.length === 0) return shortened;
  const calls = rest.filter(({ role }) => role === 'tool').length;
  return shorten([question, answer], room - NOTE_TOKENS).map((message) =>
    message.role === 'user' ? withDroppedCalls(message, calls) : message,
  );
}
