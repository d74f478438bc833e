import type { Publisher } from '@capstan/contracts';
import type { Fence } from '@capstan/store';
import type { Flusher } from '../log/flusher.ts';
import { LogWriter } from '../log/log-writer.ts';
import { Halt, type HaltReason } from './halt.ts';

/** What calls are made through: an attempt, or a branch of it that writes a sub-agent's events. */
export type Branch = Pick<Attempt, 'fence' | 'log' | 'halted' | 'windingDown' | 'branch'>;

/** One worker's go at a scope: its epoch, its way to the log, and what can interrupt it. */
export class Attempt {
  readonly fence: Fence;
  readonly log: LogWriter;
  readonly publisher: Publisher;
  readonly #flusher: Flusher;
  readonly #halted = new AbortController();
  readonly #windingDown = new AbortController();

  constructor(fence: Fence, flusher: Flusher, publisher: Publisher) {
    this.fence = fence;
    this.publisher = publisher;
    this.#flusher = flusher;
    this.log = this.#logOf(fence.scope);
  }

  /** Aborts when even a model call in flight must be dropped. */
  get halted(): AbortSignal {
    return this.#halted.signal;
  }

  /** Aborts when nothing new may begin and nothing should be waited for. */
  get windingDown(): AbortSignal {
    return this.#windingDown.signal;
  }

  /** Whoever takes a branch flushes its log. */
  branch(runId: string): Branch {
    const { fence, halted, windingDown } = this;
    return { fence, halted, windingDown, log: this.#logOf(runId), branch: (id) => this.branch(id) };
  }

  halt(reason: HaltReason): void {
    this.#abort(new Halt(reason));
  }

  /** Lets a model call in flight finish, and then halts so that another worker can go on. */
  handOver(): void {
    this.#windingDown.abort(new Halt('handed_over'));
  }

  #logOf(runId: string): LogWriter {
    const { fence, publisher } = this;
    const onFailure = (error: unknown): void => this.#abort(error);
    return new LogWriter({ fence, runId, flusher: this.#flusher, publisher, onFailure });
  }

  #abort(reason: unknown): void {
    this.#halted.abort(reason);
    this.#windingDown.abort(reason);
  }
}
