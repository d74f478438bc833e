import { STOP_REQUESTED, type Leg } from '@capstan/contracts';
import { Attempts, attendLeg, closeLeg, type Attendance } from '@capstan/journal';
import { Bus, Chores, LOGGER, SharedWork, type Logger } from '@capstan/service';
import { Store } from '@capstan/store';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { TurnProgram } from './turn-program.ts';

const RENEW_MS = 1000;

/** Works on legs in this process, once each, however often and by whatever way it is asked. */
@Injectable()
export class LegRunner implements OnModuleInit {
  readonly #attempts: Attempts;
  readonly #legs = new SharedWork<Attendance>();

  constructor(
    private readonly store: Store,
    private readonly bus: Bus,
    private readonly program: TurnProgram,
    private readonly chores: Chores,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    this.#attempts = new Attempts(store, bus);
  }

  get handingOver(): boolean {
    return this.#attempts.handingOver;
  }

  async onModuleInit(): Promise<void> {
    await this.bus.listen(STOP_REQUESTED, ({ jobId }) => this.#attempts.stop(jobId));
    this.chores.every(RENEW_MS, 'renew the leases of attempts', () => this.#attempts.renew());
  }

  /** Never rejects: after a failure the leg's lease lapses, and it is attempted again. */
  attend(leg: Leg): Promise<Attendance> {
    const onError = (error: unknown): void => {
      this.logger.error({ err: error, turnId: leg.turnId }, 'A turn failed unexpectedly');
    };
    return this.#legs.join(`${leg.turnId}/${leg.number}`, () =>
      attendLeg(leg, {
        store: this.store,
        publisher: this.bus,
        attempts: this.#attempts,
        program: (attempt) => this.program.run(leg, attempt),
        onError,
      }).catch((error: unknown) => {
        onError(error);
        return 'elsewhere';
      }),
    );
  }

  close(leg: Leg): Promise<void> {
    return closeLeg({ store: this.store, publisher: this.bus }, leg, { force: true });
  }

  /** Resolves once every leg has ended or been released to other workers. */
  handOver(graceMs: number): Promise<void> {
    this.#attempts.handOverAll(graceMs);
    return this.#legs.idle();
  }
}
