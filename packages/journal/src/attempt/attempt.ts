import type { Publisher } from '@capstan/contracts';
import type { Fence } from '@capstan/store';
import type { Flusher } from '../log/flusher.ts';
import { LogWriter } from '../log/log-writer.ts';
import { Halt, type HaltReason } from './halt.ts';

/** One worker's go at a scope: its epoch, its way to the log, and what can interrupt it. */
export class Attempt {
  readonly fence: Fence;
  readonly log: LogWriter;
  readonly publisher: Publisher;
  readonly #halted = new AbortController();
  readonly #windingDown = new AbortController();

  constructor(fence: Fence, flusher: Flusher, publisher: Publisher) {
    this.fence = fence;
    this.publisher = publisher;
    this.log = new LogWriter({
      fence,
      flusher,
      publisher,
      onFailure: (error) => this.#abort(error),
    });
  }

  /** Aborts when even a model call in flight must be dropped. */
  get halted(): AbortSignal {
    return this.#halted.signal;
  }

  /** Aborts when nothing new may begin and nothing should be waited for. */
  get windingDown(): AbortSignal {
    return this.#windingDown.signal;
  }

  halt(reason: HaltReason): void {
    this.#abort(new Halt(reason));
  }

  /** Lets a model call in flight finish, and then halts so that another worker can go on. */
  handOver(): void {
    this.#windingDown.abort(new Halt('handed_over'));
  }

  #abort(reason: unknown): void {
    this.#halted.abort(reason);
    this.#windingDown.abort(reason);
  }
}
