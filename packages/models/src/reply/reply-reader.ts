import type { ModelReply, Usage } from '@capstan/contracts';
import type { Remains } from '../chat/dispatching-chat-model.ts';
import { reportedFault } from '../failures/classify.ts';
import { complaintIn } from '../failures/complaint.ts';
import { Fault } from '../failures/fault.ts';
import { isObject, type JsonObject } from '../json.ts';

/** In characters: many times what the highest output ceiling allows. */
export const MAX_REPLY_SIZE = 8_000_000;
export const MAX_CALLS = 1000;
export const MAX_MODEL_NAME = 256;

/** Folds what one wire sends into a reply. */
export interface ReplyReader {
  /** How much the model has produced, in about characters. */
  readonly size: number;
  readonly finished: boolean;
  /** Undefined if an unfinished answer has grown since it was counted: an estimate is then nearer. */
  readonly usage: Usage | undefined;
  readonly remains: Remains;
  /** Throws a `Fault` if the event reports a failure. */
  add(event: JsonObject): void;
  /** The stream said `[DONE]`. */
  markDone(): void;
  /** The answer came in one document. */
  markWhole(): void;
  /** Throws a `Fault` if the answer never finished. */
  build(): ModelReply;
}

export function oversized(): Fault {
  return new Fault('denied', 'sent a reply too large to keep', { accepted: true });
}

export function unfinished(): Fault {
  return new Fault('transient', 'stopped before its answer was finished', { accepted: true });
}

export function throwIfError(part: JsonObject): void {
  const { error, object, type } = part;
  // Some servers put an error with nothing in it on every chunk.
  const reported = isObject(error) ? Object.values(error).some(Boolean) : Boolean(error);
  if (reported || object === 'error' || type === 'error') throw reportedFault(complaintIn(part));
}
