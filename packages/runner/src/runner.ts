import { setTimeout as sleep } from 'node:timers/promises';
import {
  PIECE_BYTES,
  RUN_LEASE_MS,
  runOrderSchema,
  unlessAborted,
  type FilePiece,
  type OrderPiece,
  type RunOutcome,
  type WantedPiece,
} from '@capstan/contracts';
import type { Jail } from '@capstan/isolation';
import pLimit, { type LimitFunction } from 'p-limit';
import { Disk } from './disk/disk.ts';
import { HostedRun } from './hosted-run.ts';

const DRAIN_POLL_MS = 50;

interface RunnerOptions {
  /** An empty folder that no other process uses. */
  folder: string;
  slots: number;
  cacheBytes: number;
}

/** A run as its gateway sees it, from the first piece of its order until it is closed. */
interface Lease {
  renewedAt: number;
  orderPieces: Buffer[];
  stop: AbortController;
  run?: HostedRun;
  /** The `RunOutcome` as JSON, once the run has been started. */
  outcome?: Promise<Buffer>;
}

/** The runs of one replica. Their steps are described by `RunProcedures`. */
export class Runner {
  readonly #jail: Jail;
  readonly #disk: Disk;
  readonly #cacheBytes: number;
  // Apart, so that code that sleeps holds up no upload and no query.
  readonly #slots: Record<'code' | 'programs', LimitFunction>;
  readonly #leases = new Map<string, Lease>();
  readonly #runs = new Set<HostedRun>();
  #draining = false;

  private constructor(jail: Jail, disk: Disk, { slots, cacheBytes }: RunnerOptions) {
    this.#jail = jail;
    this.#disk = disk;
    this.#cacheBytes = cacheBytes;
    this.#slots = { code: pLimit(slots), programs: pLimit(slots) };
  }

  static async open(jail: Jail, options: RunnerOptions): Promise<Runner> {
    return new Runner(jail, await Disk.open(options.folder, jail.owner), options);
  }

  get draining(): boolean {
    return this.#draining;
  }

  /** Its runs, as a share of its slots. */
  get load(): number {
    return this.#leases.size / this.#slots.code.concurrency;
  }

  get threadIds(): string[] {
    return this.#disk.threadIds;
  }

  order({ runId, data, last }: OrderPiece): number[] {
    if (!this.#leases.has(runId)) {
      if (this.#draining) throw new Error('This sandbox service is stopping.');
      this.#leases.set(runId, { renewedAt: 0, orderPieces: [], stop: new AbortController() });
    }
    const lease = this.#lease(runId);
    lease.orderPieces.push(Buffer.from(data, 'base64'));
    if (!last) return [];
    const json = Buffer.concat(lease.orderPieces.splice(0)).toString();
    lease.run = new HostedRun(runOrderSchema.parse(JSON.parse(json)), this.#disk);
    this.#runs.add(lease.run);
    return lease.run.missing();
  }

  async receive({ runId, file, data }: FilePiece): Promise<void> {
    await this.#run(runId).receive(file, Buffer.from(data, 'base64'));
  }

  /** Starts the run if need be, and resolves to the size of its outcome. */
  async finish(runId: string): Promise<number> {
    return (await this.#outcome(runId)).length;
  }

  stop(runId: string): void {
    this.#lease(runId).stop.abort(new Error('The run was stopped before it began.'));
  }

  async fetch({ runId, file, offset }: WantedPiece): Promise<string> {
    const piece =
      file === undefined
        ? (await this.#outcome(runId)).subarray(offset, offset + PIECE_BYTES)
        : await this.#run(runId).pieceOfWritten(file, offset);
    return piece.toString('base64');
  }

  renew(runId: string): void {
    this.#lease(runId);
  }

  async close(runId: string): Promise<void> {
    const lease = this.#leases.get(runId);
    this.#leases.delete(runId);
    if (!lease?.run) return;
    lease.stop.abort();
    await Promise.allSettled([lease.outcome]);
    this.#runs.delete(lease.run);
    await lease.run.close();
  }

  /** Ends the runs whose gateway is gone, and keeps the cache within its bounds. */
  async sweep(): Promise<void> {
    const lapsed = [...this.#leases].filter(
      ([, { renewedAt }]) => performance.now() - renewedAt > RUN_LEASE_MS,
    );
    await Promise.all(lapsed.map(([runId]) => this.close(runId)));
    await this.#disk.trim(this.#cacheBytes, this.#inUse());
  }

  forget(threadId: string): Promise<void> {
    return this.#disk.forget(threadId, this.#inUse());
  }

  /** Takes no new run, lets the others finish until `patience` ends, and then clears the disk. */
  async drain(patience: AbortSignal): Promise<void> {
    this.#draining = true;
    while (this.#leases.size > 0 && !patience.aborted) await sleep(DRAIN_POLL_MS);
    await Promise.all([...this.#leases.keys()].map((runId) => this.close(runId)));
    await this.#disk.remove();
  }

  #outcome(runId: string): Promise<Buffer> {
    const lease = this.#lease(runId);
    lease.outcome ??= this.#execute(this.#run(runId), lease.stop.signal).then((outcome) => {
      // It is to run again elsewhere, so its gateway must not take this ending for its own.
      if (!this.#leases.has(runId)) throw new Error('The sandbox service has ended the run.');
      return Buffer.from(JSON.stringify(outcome));
    });
    return lease.outcome;
  }

  async #execute(run: HostedRun, signal: AbortSignal): Promise<RunOutcome> {
    const slots = this.#slots[run.order.work.kind === 'program' ? 'programs' : 'code'];
    const turn = Promise.withResolvers<void>();
    const done = Promise.withResolvers<void>();
    void slots(() => {
      turn.resolve();
      return done.promise;
    });
    try {
      await unlessAborted(turn.promise, signal);
      return await run.execute(this.#jail, signal);
    } finally {
      done.resolve();
    }
  }

  #inUse(): Set<string> {
    return new Set(this.#runs.values().flatMap(({ inUse }) => inUse));
  }

  /** Each use renews it. */
  #lease(runId: string): Lease {
    const lease = this.#leases.get(runId);
    if (!lease) throw new Error('The sandbox service has ended the run.');
    lease.renewedAt = performance.now();
    return lease;
  }

  #run(runId: string): HostedRun {
    const { run } = this.#lease(runId);
    if (!run) throw new Error('The run has no order yet.');
    return run;
  }
}
