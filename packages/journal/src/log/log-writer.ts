import { ROOT_SCOPE, type LogEvent, type Publisher } from '@capstan/contracts';
import { throughOutages, type Appended, type Batch, type Fence } from '@capstan/store';
import { Halt } from '../attempt/halt.ts';
import { announce } from './announce.ts';
import type { BatchSource, Flusher } from './flusher.ts';

interface LogWriterOptions {
  fence: Fence;
  /** Whose events they are: the fence's scope, or a sub-agent within it. */
  runId: string;
  flusher: Flusher;
  publisher: Publisher;
  /** Called when events could not be written, with a `Halt` if the epoch is stale. */
  onFailure(error: unknown): void;
}

/** One attempt's way to its job's log. Events land in the order in which they were written. */
export class LogWriter implements BatchSource {
  readonly #options: LogWriterOptions;
  #batches: Batch[] = [];
  #events: LogEvent[] = [];
  #batchNumber = 0;
  #inFlight = false;
  #onLanding: (() => void)[] = [];

  constructor(options: LogWriterOptions) {
    this.#options = options;
  }

  /** Deltas of one message that follow each other become one event. */
  write(event: LogEvent): void {
    const last = this.#events.at(-1);
    if (
      last?.type === event.type &&
      isDelta(last) &&
      isDelta(event) &&
      last.messageId === event.messageId
    ) {
      last.delta += event.delta;
    } else {
      this.#events.push({ ...event });
    }
    this.#options.flusher.soon(this);
  }

  /** For events that a replay writes again: under their key, they land once. */
  writeOnce(key: string, events: LogEvent[]): void {
    this.#seal();
    const { fence, runId } = this.#options;
    this.#batches.push(toBatch(fence, key, events, runId));
    this.#options.flusher.soon(this);
  }

  /** Flushes what is waiting without the usual delay. */
  hurry(): void {
    this.#options.flusher.now(this);
  }

  /** Resolves once all that was written has landed, or failed. */
  async flush(): Promise<void> {
    while (this.#inFlight || this.#batches.length > 0 || this.#events.length > 0) {
      if (!this.#inFlight) this.hurry();
      await new Promise<void>((resolve) => this.#onLanding.push(resolve));
    }
  }

  /** Hands the unwritten events, and `last`, to a statement that commits them with something else. */
  async commitWith(last: LogEvent[], commit: (batch: Batch) => Promise<Appended>): Promise<void> {
    const batch = this.#numbered([...this.#events.splice(0), ...last]);
    await this.flush();
    const first = await throughOutages(() => commit(batch));
    if (first === 'fenced') throw new Halt('fenced');
    if (first !== 'present') announce(this.#options.publisher, batch, { first });
  }

  take(): Batch[] {
    this.#seal();
    this.#inFlight = true;
    return this.#batches.splice(0);
  }

  landed(results: Appended[]): void {
    if (results.includes('fenced')) this.#options.onFailure(new Halt('fenced'));
    this.#inFlight = false;
    for (const resolve of this.#onLanding.splice(0)) resolve();
  }

  failed(error: unknown): void {
    this.#options.onFailure(error);
    this.landed([]);
  }

  #seal(): void {
    if (this.#events.length > 0) this.#batches.push(this.#numbered(this.#events.splice(0)));
  }

  #numbered(events: LogEvent[]): Batch {
    const { fence, runId } = this.#options;
    return toBatch(fence, `${runId}@${fence.epoch}.${++this.#batchNumber}`, events, runId);
  }
}

/** The events of any run but the root say whose they are. */
export function toBatch(fence: Fence, key: string, events: LogEvent[], runId = fence.scope): Batch {
  const owned =
    runId === ROOT_SCOPE
      ? events
      : events.map((event) => ({ ...event, subagentRunId: event.subagentRunId ?? runId }));
  return { fence, key, lines: owned.map((event) => JSON.stringify(event)) };
}

function isDelta(event: LogEvent): event is LogEvent & { messageId: string; delta: string } {
  return event.type === 'TEXT_MESSAGE_CONTENT' || event.type === 'REASONING_MESSAGE_CONTENT';
}
