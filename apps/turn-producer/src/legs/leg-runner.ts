import { runTurn } from '@capstan/agent';
import { answerSeconds, STOP_REQUESTED, type Leg, type Settings } from '@capstan/contracts';
import {
  Attempts,
  attendLeg,
  closeLeg,
  failure,
  openTurn,
  type Attempt,
  type Attendance,
  type Ending,
} from '@capstan/journal';
import {
  Bus,
  Chores,
  LOGGER,
  SecretError,
  Secrets,
  SETTINGS,
  SharedWork,
  type Logger,
} from '@capstan/service';
import { Store } from '@capstan/store';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';

const RENEW_MS = 1000;

const OTHER_PROGRAM: Ending = {
  status: 'partial',
  reason: {
    code: 'program_changed',
    text: 'Another version of Capstan began this turn, and this one cannot continue it.',
  },
};

/** Works on legs in this process, once each, however often and by whatever way it is asked. */
@Injectable()
export class LegRunner implements OnModuleInit {
  readonly #attempts: Attempts;
  readonly #legs = new SharedWork<Attendance>();

  constructor(
    private readonly store: Store,
    private readonly bus: Bus,
    private readonly secrets: Secrets,
    private readonly chores: Chores,
    @Inject(SETTINGS) private readonly settings: Settings,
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
        program: (attempt) => this.#program(leg, attempt),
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

  async #program(leg: Leg, attempt: Attempt): Promise<Ending> {
    const { store, bus: gateway, secrets } = this;
    if (attempt.fence.epoch > 1) this.logger.info({ turnId: leg.turnId }, 'Taking a turn over');
    try {
      const reveal = secrets.reveal.bind(secrets);
      const ports = { store, gateway, reveal, answerSeconds: answerSeconds(this.settings) };
      const turn = await openTurn(leg, attempt, ports);
      return turn ? await runTurn(turn) : OTHER_PROGRAM;
    } catch (error) {
      if (error instanceof SecretError) return failure('model_key_missing', error.message);
      throw error;
    }
  }
}
