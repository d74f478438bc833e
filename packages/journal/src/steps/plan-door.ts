import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  CALL_TOOL,
  describeShortfall,
  PLAN,
  STEP,
  stepKey,
  tryScope,
  type Leg,
  type Plan,
  type Requester,
  type StepChange,
  type StepTry,
  type ToolOutcome,
  type TryEnd,
  type TryInput,
  type TryOutcome,
  type TurnCommand,
} from '@capstan/contracts';
import { callCeiling } from '@capstan/models';
import { throughOutages, type Store } from '@capstan/store';
import type { Attempt } from '../attempt/attempt.ts';
import { Halt } from '../attempt/halt.ts';
import type { WorkTime } from '../budget/work-time.ts';
import { askGateway } from '../calls/ask-gateway.ts';
import { LISTING_KEY, toolKey } from '../calls/keys.ts';
import type { Records } from '../calls/records.ts';
import { shownOutcome } from '../calls/shown-outcome.ts';
import type { WorkspaceDoor } from '../workspace/workspace-door.ts';
import { abandonTry, inputKey, outcomeKey } from './end-try.ts';
import { standingOf, type Standing } from './shares.ts';

// A try gets this long to settle its own call, since one that is fenced is charged its whole reservation.
const SETTLING_MS = 250;
const STOPPING_MS = 1000;
const POLL_MS = 25;

/** The way to the step workers. */
export interface Tries {
  /** Starts a try or joins it. It rides out outages, and rejects only with the signal's reason. */
  run(stepTry: StepTry, signal: AbortSignal): Promise<TryEnd>;
}

interface PlanPorts {
  store: Store;
  attempt: Attempt;
  records: Records;
  tries: Tries;
  time: WorkTime;
  leg: Leg;
  command: TurnCommand;
  gateway: Requester;
  workspace: WorkspaceDoor;
}

/** The part of a turn's journal through which it shows a plan, and has its steps tried. */
export class PlanDoor {
  readonly #ports: PlanPorts;
  #steps = 0;
  #hasTried = false;

  constructor(ports: PlanPorts) {
    this.#ports = ports;
  }

  /** Adds to the plan that people see, once, and raises the turn's ceiling on calls to match. */
  async add(key: string, value: Plan): Promise<void> {
    const { store, attempt, command } = this.#ports;
    attempt.log.writeOnce(key, [{ type: 'CUSTOM', name: PLAN, value }]);
    this.#steps += value.steps.length;
    const calls = callCeiling(command, 'worker', this.#steps);
    await throughOutages(() => store.stepBudgets.allowCalls(attempt.fence.jobId, calls));
  }

  /** `parts` is how many ways the budget that is left is shared. */
  standing(stepId: string, parts: () => number): Promise<Standing> {
    const { store, attempt, records } = this.#ports;
    return records.read(`${stepKey(stepId)}/share`, 'share', () =>
      standingOf(store, attempt.fence.jobId, parts),
    );
  }

  /** Calls a tool that only reads and takes no arguments, as the turn's user. No model asked for it. */
  async fetch(key: string, name: string): Promise<ToolOutcome | 'late'> {
    const { gateway, attempt, records, time } = this.#ports;
    await records.read(key, 'call', async () => ({ call: { id: key, name, arguments: '{}' } }));
    const request = {
      fence: attempt.fence,
      key: toolKey(key, 0),
      listingKey: LISTING_KEY,
      modelKey: key,
      index: 0,
    };
    return time.within(attempt.windingDown, async (signal) =>
      shownOutcome(
        await records.resultOf<ToolOutcome>(request.key, () =>
          askGateway(gateway, CALL_TOOL, request, signal),
        ),
      ),
    );
  }

  begin(id: string): void {
    this.#change('begun', { id, status: 'running', startedAt: Date.now() });
  }

  /** Shows a change of a step, once for each `what`, with its spend so far. */
  async mark(what: string, change: StepChange): Promise<void> {
    const { store, attempt } = this.#ports;
    const spend = await throughOutages(() =>
      store.stepBudgets.spentUnder(attempt.fence.jobId, stepKey(change.id)),
    );
    this.#change(what, { ...change, spend });
  }

  end(change: StepChange): Promise<void> {
    return this.mark('ended', { ...change, endedAt: Date.now() });
  }

  /** Halts as `parked` if the try waits for a person. */
  async try(number: number, input: TryInput): Promise<TryOutcome> {
    const { attempt, records, leg, time, command, workspace } = this.#ports;
    const { stepSeconds: seconds } = command.agent.plan;
    const stepTry = {
      leg,
      stepId: input.step.id,
      number,
      seconds,
      until: time.overAt - SETTLING_MS,
    };
    const scope = tryScope(stepTry);
    const hasBegun = records.replayed(inputKey(scope)) !== undefined;
    const outcome =
      (hasBegun && (await records.find(outcomeKey(scope)))) ||
      (await records.resultOf(outcomeKey(scope), () => this.#run(stepTry, input)));
    attempt.log.writeOnce(`${scope}/end`, [{ type: 'SUBAGENT_FINISHED', subagentRunId: scope }]);
    await workspace.keepTrace(stepTry);
    this.#hasTried = true;
    return outcome as TryOutcome;
  }

  async #run(stepTry: StepTry, input: TryInput): Promise<void> {
    const { attempt, records, leg, time, tries } = this.#ports;
    const scope = tryScope(stepTry);
    // Its events may follow only once this one has landed.
    attempt.log.writeOnce(`${scope}/start/${leg.number}`, [
      { type: 'SUBAGENT_STARTED', subagentRunId: scope, name: stepTry.stepId },
    ]);
    await Promise.all([
      records.read(inputKey(scope), 'input', () => this.#withFiles(input)),
      attempt.log.flush(),
    ]);

    const end = await time
      .within(attempt.windingDown, async (signal) => {
        signal.throwIfAborted();
        return tries.run(stepTry, signal);
      })
      .catch(async (error: unknown) => {
        if (error instanceof Halt && error.reason === 'stopped') await this.#letStop(scope);
        throw error;
      });
    if (end === 'parked') throw new Halt('parked');
    if (end === 'ended') throw new Halt('stopped');
    if (end !== 'finished') await this.#closeLate(scope);
  }

  async #withFiles(input: TryInput): Promise<TryInput> {
    const { workspace } = this.#ports;
    const mayHaveFiles = workspace.hadFiles || this.#hasTried;
    return mayHaveFiles ? { ...input, files: await workspace.list() } : input;
  }

  async #closeLate(scope: string): Promise<void> {
    const { store, attempt, leg, time } = this.#ports;
    const attemptId = randomUUID();
    const takeover = await throughOutages(() =>
      store.scopes.take(leg, scope, { attemptId, force: true }),
    );
    if (takeover.outcome !== 'taken') throw new Halt('fenced');
    const { shortfall } = time;
    const cutShort = {
      code: 'out_of_budget',
      text: describeShortfall(shortfall),
      shortfall,
    } as const;
    const ports = { store, publisher: attempt.publisher };
    if (!(await abandonTry(ports, takeover.fence, cutShort))) throw new Halt('stopped');
  }

  async #letStop(scope: string): Promise<void> {
    const { store, attempt } = this.#ports;
    const isHeld = (): Promise<boolean> =>
      throughOutages(() => store.scopes.isHeld(attempt.fence.jobId, scope));
    const deadline = Date.now() + STOPPING_MS;
    while (Date.now() < deadline && (await isHeld())) await sleep(POLL_MS);
  }

  #change(what: string, value: StepChange): void {
    this.#ports.attempt.log.writeOnce(`${stepKey(value.id)}/${what}`, [
      { type: 'CUSTOM', name: STEP, value },
    ]);
  }
}
