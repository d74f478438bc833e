import { ADVANCE_HANDOFF, handoffsAreOn, type HandoffId, type Settings } from '@capstan/contracts';
import { advanceHandoff, type DeliveryPorts } from '@capstan/delivery';
import { SETTINGS } from '@capstan/service';
import { Store } from '@capstan/store';
import { Controller, Inject } from '@nestjs/common';
import { MessagePattern, Payload } from '@nestjs/microservices';
import { TurnAdmitter } from '../turns/turn-admitter.ts';
import { TurnStopper } from '../turns/turn-stopper.ts';

/** What the workflows of handoffs ask of admission. */
@Controller()
export class DeliveriesController {
  readonly #ports: DeliveryPorts;

  constructor(
    store: Store,
    admitter: TurnAdmitter,
    stopper: TurnStopper,
    @Inject(SETTINGS) settings: Settings,
  ) {
    this.#ports = { store, admitter, stopper, handoffsAreOn: handoffsAreOn(settings) };
  }

  @MessagePattern(ADVANCE_HANDOFF.subject)
  async advance(@Payload({ schema: ADVANCE_HANDOFF.payload }) handoff: HandoffId): Promise<true> {
    await advanceHandoff(this.#ports, handoff.askingTurnId);
    return true;
  }
}
