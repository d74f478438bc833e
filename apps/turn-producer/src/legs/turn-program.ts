import { runTurn } from '@capstan/agent';
import { answerSeconds, type Leg, type Settings } from '@capstan/contracts';
import { failure, openTurn, type Attempt, type Ending } from '@capstan/journal';
import { Bus, LOGGER, SecretError, Secrets, SETTINGS, type Logger } from '@capstan/service';
import { Store } from '@capstan/store';
import { Inject, Injectable } from '@nestjs/common';

const OTHER_PROGRAM: Ending = {
  status: 'partial',
  reason: {
    code: 'program_changed',
    text: 'Another version of Capstan began this turn, and this one cannot continue it.',
  },
};

/** Gives an attempt its journal, and runs the agent over it. */
@Injectable()
export class TurnProgram {
  constructor(
    private readonly store: Store,
    private readonly bus: Bus,
    private readonly secrets: Secrets,
    @Inject(SETTINGS) private readonly settings: Settings,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async run(leg: Leg, attempt: Attempt): Promise<Ending> {
    if (attempt.fence.epoch > 1) this.logger.info({ turnId: leg.turnId }, 'Taking a turn over');
    try {
      const turn = await openTurn(leg, attempt, {
        store: this.store,
        gateway: this.bus,
        reveal: (secret) => this.secrets.reveal(secret),
        answerSeconds: answerSeconds(this.settings),
      });
      return turn ? await runTurn(turn) : OTHER_PROGRAM;
    } catch (error) {
      if (error instanceof SecretError) return failure('model_key_missing', error.message);
      throw error;
    }
  }
}
