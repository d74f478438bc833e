import {
  EMPTY_TRANSCRIPT,
  joinContinued,
  type MessagePart,
  type Transcript,
  type TranscriptPart,
} from '@capstan/client';
import { exactJson } from '../terminal/exact-json.ts';
import { printable } from '../terminal/printable.ts';
import { changedParts, partRemarks, stepRemarks } from './remarks.ts';

export interface Screen {
  /** The model's words. */
  answer(text: string): void;
  /** One line of everything else. */
  remark(line: string): void;
}

interface Manner {
  live: boolean;
  /** The answer is the turn's JSON value alone, and the model's words are remarks. */
  structured?: boolean;
}

/**
 * Prints a transcript as it grows. Printed text cannot be taken back, so unless `live` is set the
 * answer waits for the turn's end, when none of it can be withdrawn any more.
 */
export class TurnView {
  readonly #screen: Screen;
  readonly #live: boolean;
  readonly #structured: boolean;
  #shown = EMPTY_TRANSCRIPT;
  #midLine = false;

  constructor(screen: Screen, { live, structured = false }: Manner) {
    this.#screen = screen;
    this.#live = live;
    this.#structured = structured;
  }

  update(transcript: Transcript): void {
    const { parts, plan } = transcript;
    const before = this.#shown;
    this.#shown = transcript;
    for (const line of stepRemarks(before.plan, plan)) this.remark(line);

    const ids = new Set(parts.map(({ id }) => id));
    for (const { kind, id } of before.parts) {
      if (this.#live && kind === 'text' && !ids.has(id)) {
        this.remark('The text above was withdrawn.');
      }
    }
    for (const [part, earlier] of changedParts(before.parts, parts)) {
      if (part.kind === 'text') this.#showText(part, earlier);
      for (const line of partRemarks(part, earlier)) this.remark(line);
    }
  }

  /** The value of an interim turn is not the answer: its follow-up's is. */
  finish(transcript: Transcript, { isInterim = false } = {}): void {
    const { status, error } = transcript;
    if (!this.#live) this.#writeWhole(isInterim ? { ...transcript, value: undefined } : transcript);
    this.#endLine();
    if (status === 'failed') this.remark(`The turn failed. ${error?.message ?? ''}`);
    if (status === 'cancelled') this.remark('Stopped.');
    if (status === 'partial') this.remark('The answer is incomplete.');
  }

  remark(line: string): void {
    this.#endLine();
    this.#screen.remark(printable(line));
  }

  #writeWhole({ parts, value }: Transcript): void {
    if (value !== undefined) return this.#screen.answer(`${exactJson(value)}\n`);
    const text = joinContinued(parts)
      .flatMap((part) => (part.kind === 'text' && part.text ? [part.text.replace(/\n$/, '')] : []))
      .join('\n\n');
    if (text && this.#structured) this.remark(text);
    else this.#write(text);
  }

  #showText(part: MessagePart, before: TranscriptPart | undefined): void {
    const printed = before?.kind === 'text' ? before.text.length : 0;
    if (this.#live) this.#write(part.text.slice(printed));
  }

  #write(raw: string): void {
    const text = printable(raw);
    if (!text) return;
    this.#screen.answer(text);
    this.#midLine = !text.endsWith('\n');
  }

  #endLine(): void {
    if (this.#midLine) this.#screen.answer('\n');
    this.#midLine = false;
  }
}
