import { setTimeout as sleep } from 'node:timers/promises';
import {
  FIND_SANDBOX,
  isolationWarning,
  type Requester,
  type RunOrder,
  type RunOutcome,
  type SandboxOffer,
  type SandboxWanted,
} from '@capstan/contracts';
import { throughOutages } from '@capstan/store';
import {
  programOrder,
  programResult,
  type ProgramResult,
  type ProgramRun,
  type ProgramRunner,
} from './programs.ts';
import { RemoteRun, SandboxLostError, type BlobStore } from './remote-run.ts';

const FIND_MS = 2000;
const RETRY_MS = 200;
// Long enough for a killed service to be started again.
const PATIENCE_MS = 30_000;
const ATTEMPTS = 3;
const NO_ANSWER = 'No sandbox service answered.';

export interface RunFailure {
  /** `unknown` had the network, and may have used it before its replica was lost. */
  failure: 'stopped' | 'unavailable' | 'unknown';
  detail: string;
}

const STOPPED = { failure: 'stopped', detail: 'The run was stopped.' } as const;

/** The gateway's way to the sandbox service, whichever of its replicas is there. */
export class Sandboxes implements ProgramRunner {
  readonly #bus: Requester;
  readonly #blobs: BlobStore;
  #lastOffer: SandboxOffer | undefined;

  constructor(bus: Requester, blobs: BlobStore) {
    this.#bus = bus;
    this.#blobs = blobs;
  }

  /** Why no code can run, if that is so. A service that is only away is waited for by its runs. */
  async obstacle(): Promise<string | undefined> {
    if (!this.#lastOffer) await this.survey();
    return this.#lastOffer?.tier === null ? isolationWarning(this.#lastOffer) : undefined;
  }

  /** Keeps `obstacle` current, so that no turn has to wait for it. */
  async survey(): Promise<void> {
    this.#lastOffer = (await this.#find({ forCode: true })) ?? this.#lastOffer;
  }

  /** Carries out an order. If its replica is lost, it is carried out afresh where that does no harm. */
  run(order: RunOrder, signal: AbortSignal): Promise<RunOutcome | RunFailure> {
    // An outage of the database can only get this far while the files are being sent.
    return throughOutages(() => this.#run(order, signal));
  }

  async runProgram(program: ProgramRun): Promise<ProgramResult> {
    const outcome = await this.run(programOrder(program), program.signal);
    if (!('failure' in outcome)) return programResult(outcome);
    return outcome.failure === 'stopped' ? STOPPED : { ...outcome, failure: 'unavailable' };
  }

  async #run(order: RunOrder, signal: AbortSignal): Promise<RunOutcome | RunFailure> {
    const threadId = order.work.kind === 'program' ? undefined : order.work.threadId;
    for (let attempt = 1; ; attempt++) {
      const offer = await this.#awaitOffer(threadId, signal);
      if (signal.aborted) return STOPPED;
      if (!offer) return { failure: 'unavailable', detail: NO_ANSWER };
      const off = threadId && !offer.tier && isolationWarning(offer);
      if (off) return { failure: 'unavailable', detail: off };

      using run = new RemoteRun(this.#bus, this.#blobs, offer.replica);
      try {
        return await run.perform(order, signal);
      } catch (error) {
        if (signal.aborted) return STOPPED;
        if (!(error instanceof SandboxLostError)) throw error;
        const detail = error.message;
        if (run.started && order.hosts.length > 0) return { failure: 'unknown', detail };
        if (attempt === ATTEMPTS) return { failure: 'unavailable', detail };
      }
    }
  }

  async #awaitOffer(
    threadId: string | undefined,
    signal: AbortSignal,
  ): Promise<SandboxOffer | undefined> {
    const deadline = performance.now() + PATIENCE_MS;
    while (!signal.aborted && performance.now() < deadline) {
      const offer = await this.#find({ forCode: threadId !== undefined, threadId });
      if (offer) return offer;
      await sleep(RETRY_MS);
    }
    return undefined;
  }

  #find(wanted: SandboxWanted): Promise<SandboxOffer | undefined> {
    return this.#bus.request(FIND_SANDBOX, wanted, FIND_MS).catch(() => undefined);
  }
}
