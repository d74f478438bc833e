import {
  joinContinued,
  type ToolPart,
  type Transcript,
  type TranscriptPart,
} from '@capstan/client';
import { exactJson } from '../terminal/exact-json.ts';
import { printable } from '../terminal/printable.ts';

const SUMMARY_LENGTH = 120;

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
  #shown = new Map<string, TranscriptPart>();
  #midLine = false;

  constructor(screen: Screen, { live, structured = false }: Manner) {
    this.#screen = screen;
    this.#live = live;
    this.#structured = structured;
  }

  update({ parts }: Transcript): void {
    const before = this.#shown;
    this.#shown = new Map(parts.map((part) => [part.id, part]));
    for (const { kind, id } of before.values()) {
      if (this.#live && kind === 'text' && !this.#shown.has(id)) {
        this.remark('The text above was withdrawn.');
      }
    }
    for (const part of parts) {
      if (part !== before.get(part.id)) this.#show(part, before.get(part.id));
    }
  }

  finish(transcript: Transcript): void {
    const { status, error } = transcript;
    if (!this.#live) this.#writeWhole(transcript);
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

  #show(part: TranscriptPart, before: TranscriptPart | undefined): void {
    switch (part.kind) {
      case 'text': {
        const printed = before?.kind === 'text' ? before.text.length : 0;
        if (this.#live) this.#write(part.text.slice(printed));
        return;
      }
      case 'reasoning':
        if (!before) this.remark('Thinking…');
        return;
      case 'notice':
        return this.remark(part.text);
      case 'tool':
        return this.#showTool(part, before?.kind === 'tool' ? before : undefined);
    }
  }

  #showTool(part: ToolPart, before: ToolPart | undefined): void {
    const { name, status, result = '' } = part;
    if (!isAnnounced(before) && isAnnounced(part)) {
      this.remark(`→ ${summarize(`${name} ${part.arguments}`)}`);
    }
    if (status === 'running' || status === before?.status) return;
    if (status === 'waiting') return this.remark(`… ${summarize(name)} is waiting for you`);
    this.remark(`← ${summarize(`${name} ${status}: ${result}`)}`);
    if (status === 'unknown') {
      this.remark('This call needs a look: it may or may not have taken effect.');
    }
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

/** A call is shown once its arguments are whole, which may be long before its result. */
function isAnnounced(part: ToolPart | undefined): boolean {
  if (!part) return false;
  if (part.status !== 'running') return true;
  try {
    JSON.parse(part.arguments);
    return true;
  } catch {
    return false;
  }
}

function summarize(text: string): string {
  const line = text.replaceAll(/\s+/g, ' ').trim();
  return line.length > SUMMARY_LENGTH ? `${line.slice(0, SUMMARY_LENGTH).toWellFormed()}…` : line;
}
