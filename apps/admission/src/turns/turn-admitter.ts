import {
  isOpenTo,
  legBounds,
  PROGRAM_VERSION,
  type Admitted,
  type AgentConfig,
  type Me,
  type NewTurn,
  type Thread,
} from '@capstan/contracts';
import { expandProfile, turnBudget } from '@capstan/models';
import { Store, type Admission } from '@capstan/store';
import { Injectable } from '@nestjs/common';
import { ProblemError } from '../http/problem.ts';
import { LegStarter } from './leg-starter.ts';
import { TurnStopper } from './turn-stopper.ts';

// The turn in the way may pause just after it was found running.
const MAX_TRIES = 3;

interface Send extends NewTurn {
  caller: Me;
  thread: Thread;
  idempotencyKey: string;
}

/** The one way in which a message becomes a turn. */
@Injectable()
export class TurnAdmitter {
  constructor(
    private readonly store: Store,
    private readonly starter: LegStarter,
    private readonly stopper: TurnStopper,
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

  async #commit(send: Send): Promise<Admission> {
    const { caller, thread, message, idempotencyKey, skipApprovals = false } = send;
    const catalogue = await this.store.catalogue.read();
    const agent = catalogue.agents.find(({ name }) => name === thread.agent);
    const profile = agent && expandProfile(catalogue, agent);
    const forbidden = agent && whyForbidden(send, agent);
    if (profile && !forbidden) {
      return this.store.turns.admit(thread.id, idempotencyKey, {
        program: PROGRAM_VERSION,
        message,
        agent,
        profile,
        budget: turnBudget(agent, profile, send.budget),
        answerSchema: send.answerSchema,
        permissions: caller.permissions,
        interactive: caller.kind === 'person',
        skipApprovals,
      });
    }
    // A repeat only looks its turn up, whatever has changed since.
    const turnId = await this.store.turns.findByKey(thread.id, idempotencyKey);
    if (turnId) return { outcome: 'existing', turnId, unattendedLeg: null };
    if (forbidden) {
      await this.store.audit.record({
        action: 'turn.refused',
        userId: caller.id,
        subject: thread.agent,
        detail: { reason: forbidden },
      });
      throw new ProblemError(403, 'forbidden', forbidden);
    }
    if (!agent)
      throw new ProblemError(
        409,
        'unknown_agent',
        `The agent ${thread.agent} has been removed. Start a chat with another.`,
      );
    const detail = `The agent ${thread.agent} has no model. Add a profile, or list a model under a provider.`;
    throw new ProblemError(409, 'no_model', detail);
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

function whyForbidden({ caller, skipApprovals }: Send, agent: AgentConfig): string | undefined {
  if (!isOpenTo(agent, caller)) return `The agent ${agent.name} is not open to any of your teams.`;
  if (skipApprovals && !caller.permissions.includes('approvals.skip')) {
    return `Skipping approvals needs the permission approvals.skip, which the role ${caller.role} lacks.`;
  }
  return undefined;
}
