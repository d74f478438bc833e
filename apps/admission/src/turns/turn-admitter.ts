import { legBounds, type Admitted } from '@capstan/contracts';
import { Store, type Admission } from '@capstan/store';
import { Injectable } from '@nestjs/common';
import { ProviderKeys } from '../catalogue/provider-keys.ts';
import { attachmentProblem } from '../files/attachments.ts';
import { ProblemError } from '../http/problem.ts';
import { LegStarter } from './leg-starter.ts';
import { turnCommand, type Send } from './turn-command.ts';
import { TurnStopper } from './turn-stopper.ts';

// The turn in the way may pause just after it was found running.
const MAX_TRIES = 3;

/** The one way in which a message becomes a turn. */
@Injectable()
export class TurnAdmitter {
  constructor(
    private readonly store: Store,
    private readonly starter: LegStarter,
    private readonly stopper: TurnStopper,
    private readonly keys: ProviderKeys,
  ) {}

  async admit(send: Send): Promise<Admitted> {
    let admission = await this.#commit(send);
    for (let tries = 1; tries < MAX_TRIES && admission.outcome === 'busy'; tries++) {
      if (!(await this.#freeThread(admission.activeTurnId))) break;
      admission = await this.#commit(send);
    }
    if (admission.outcome === 'retired') {
      throw new ProblemError(410, 'retired', 'This thread is being deleted.');
    }
    if (admission.outcome === 'busy') {
      const detail = 'This thread is still answering another message. Wait for it, or stop it.';
      throw new ProblemError(409, 'busy', detail, { activeTurnId: admission.activeTurnId });
    }
    // Also for a repeat, which thereby mends a start that was missed.
    if (admission.unattendedLeg) this.starter.start(admission.unattendedLeg);
    return { turnId: admission.turnId, outcome: admission.outcome };
  }

  async #commit(send: Send): Promise<Exclude<Admission, { outcome: 'other_profile' }>> {
    const { caller, thread, idempotencyKey, reasoning } = send;
    const command =
      (await attachmentProblem(this.store, thread.id, send.files)) ??
      turnCommand(send, await this.store.catalogue.read(), this.keys);
    if (command instanceof ProblemError) {
      // A repeat only looks its turn up, whatever has changed since.
      const turnId = await this.store.turns.findByKey(thread.id, idempotencyKey);
      if (turnId) return { outcome: 'existing', turnId, unattendedLeg: null };
      if (command.problem.status === 403) {
        await this.store.audit.record({
          action: 'turn.refused',
          userId: caller.id,
          subject: thread.agent,
          detail: { reason: command.message },
        });
      }
      throw command;
    }
    const admission = await this.store.turns.admit(thread.id, idempotencyKey, command, reasoning);
    if (admission.outcome !== 'other_profile') return admission;
    // Another message was the first. A thread's profile is fixed only once, so this cannot recur.
    const fixed = await this.store.threads.find(caller.id, thread.id);
    return fixed ? this.#commit({ ...send, thread: fixed }) : { outcome: 'retired' };
  }

  /** A turn that is paused or stopped, or whose claim on the thread has run out, is not in the way. */
  async #freeThread(activeTurnId: string): Promise<boolean> {
    await this.stopper.stop(activeTurnId, { onlyIfPaused: true });
    const running = await this.store.legs.running(activeTurnId);
    if (!running) return true;
    if (!running.stopRequested && Date.now() < legBounds(running.leg).claimUntil) return false;
    await this.stopper.seeEnded(activeTurnId);
    return true;
  }
}
