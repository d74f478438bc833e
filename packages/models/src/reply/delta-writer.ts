import type { ModelDelta } from '../chat/dispatching-chat-model.ts';

/** Collects text and reasoning, and passes them on in deltas that never split a character. */
export class DeltaWriter {
  readonly written = { text: '', reasoning: '' };
  readonly #halfCharacter = { text: '', reasoning: '' };
  readonly #onDelta: (delta: ModelDelta) => void;

  constructor(onDelta: (delta: ModelDelta) => void) {
    this.#onDelta = onDelta;
  }

  write(kind: ModelDelta['kind'], piece: string): void {
    const text = this.#halfCharacter[kind] + piece;
    const last = text.charCodeAt(text.length - 1);
    const whole = last >= 0xd800 && last <= 0xdbff ? text.length - 1 : text.length;
    this.#halfCharacter[kind] = text.slice(whole);
    this.#pass(kind, text.slice(0, whole));
  }

  end(): void {
    this.#pass('reasoning', this.#halfCharacter.reasoning);
    this.#pass('text', this.#halfCharacter.text);
  }

  #pass(kind: ModelDelta['kind'], piece: string): void {
    if (!piece) return;
    const text = piece.toWellFormed();
    this.written[kind] += text;
    this.#onDelta({ kind, text });
  }
}
