import { randomUUID } from 'node:crypto';
import type { ModelRequest, ModelResult, Notice, Shortfall, Stage } from '@capstan/contracts';
import {
  chooseModel,
  fitPrompt,
  loadAdapter,
  roomFor,
  type Fitting,
  type ModelChoice,
} from '@capstan/models';
import {
  throughOutages,
  type Bid,
  type Claim,
  type RequestMark,
  type Target,
} from '@capstan/store';
import { Halt } from '../attempt/halt.ts';
import { pause } from '../attempt/pause.ts';
import { affordableInput, bidFor } from '../budget/bid.ts';
import { requestMore } from '../budget/request-more.ts';
import { keyIn } from '../calls/keys.ts';
import { noticeEvent } from '../log/message-events.ts';
import type { ModelCall, ModelPorts } from './model-ports.ts';
import { storeRequest } from './stored-request.ts';

const FIRST_WAIT_MS = 50;
const LONGEST_WAIT_MS = 500;
const NOTICEABLE_WAIT_MS = 4500;

const WAITING: Notice = {
  code: 'waiting_for_budget',
  text: 'Waiting for other calls under the same limit to finish.',
};

export interface KeyedCall extends ModelCall {
  key: string;
  /** The windows to try after overflows, by model. */
  windows: Map<string, number>;
}

/** A request whose worst case is reserved, under the row `callId`. */
export interface Reservation {
  key: string;
  stage: Stage;
  callId: string;
  choice: ModelChoice;
  request: ModelRequest;
  apiKey?: string;
}

/** How far a call has cut back in order to be afforded. */
interface Thrift {
  economy: boolean;
  /** The request does not fit the economy model's window. */
  needsUsualModel?: boolean;
  inputTokens?: number;
}

type Verdict = { reserved: Reservation } | { refused: ModelResult } | { retry: Thrift };

/** Gets a call the room that it needs: in the model's window, and under every limit. */
export class Reserver {
  readonly #ports: ModelPorts;
  #previous: RequestMark | undefined;
  #economizing = false;

  constructor(ports: ModelPorts) {
    this.#ports = ports;
    this.#previous = ports.previous;
  }

  /** A refusal is on record when this returns it. Halts as `parked` to wait for more budget. */
  async reserve(call: KeyedCall): Promise<Reservation | ModelResult> {
    for (let thrift: Thrift = { economy: this.#economizing }; ;) {
      const choice = chooseModel(this.#ports.command, { ...call, economy: thrift.economy });
      if (thrift.needsUsualModel) choice.mayEconomize = false;
      const verdict = await this.#try(call, choice, thrift);
      if ('reserved' in verdict) return verdict.reserved;
      if ('refused' in verdict) return this.#refuse(call, choice, verdict.refused);
      thrift = verdict.retry;
    }
  }

  async #try(call: KeyedCall, choice: ModelChoice, thrift: Thrift): Promise<Verdict> {
    const { attempt, time } = this.#ports;
    const fitting = await this.#fit(call, choice, thrift);
    if (fitting.outcome === 'too_large') {
      return thrift.economy
        ? { retry: { economy: false, needsUsualModel: true } }
        : { refused: { tooLarge: fitting.reason } };
    }

    const parameters = { ...choice.parameters, maxOutputTokens: fitting.outputTokens };
    const request = { ...fitting.content, parameters };
    const bid = bidFor(request, choice, call, thrift.inputTokens !== undefined);
    // A key that cannot be read must fail the call before anything is reserved.
    const apiKey = choice.model.apiKey && this.#ports.reveal(choice.model.apiKey);
    // If this outlasts the lease, the takeover finds no reservation to charge.
    await loadAdapter(choice.model);
    const wanted = {
      key: call.key,
      stage: call.stage,
      callId: randomUUID(),
      choice,
      request,
      apiKey,
    };
    const claiming = (signal: AbortSignal): Promise<Claim> =>
      this.#claim(call, wanted, bid, signal);
    const claim = await (call.purpose === 'work'
      ? time.within(attempt.windingDown, claiming)
      : claiming(attempt.windingDown));
    if (claim === 'late') return { refused: { shortfall: time.shortfall } };

    switch (claim.outcome) {
      case 'claimed':
        parameters.maxOutputTokens = claim.ceiling;
        if (thrift.economy) this.#notice(economyNotice(choice), 'economy');
        for (const notice of fitting.notices) this.#notice(notice);
        return { reserved: wanted };
      case 'economize':
        this.#economizing = true;
        return { retry: { economy: true } };
      case 'short':
        return call.purpose === 'work'
          ? this.#askForMore(call, claim.shortfall, bid, thrift)
          : cutBack(claim.shortfall, bid, thrift);
      case 'wait':
      case 'queued':
        return { retry: thrift };
      case 'fenced':
      case 'stopped':
        throw new Halt(claim.outcome);
    }
  }

  async #fit(call: KeyedCall, choice: ModelChoice, { inputTokens }: Thrift): Promise<Fitting> {
    const { contextWindow } = await this.#ports.lessons.of(choice.model);
    const learntWindow = call.windows.get(choice.name) ?? contextWindow;
    const room = { ...roomFor(choice), learntWindow };
    const fitting = fitPrompt(call.prompt, { ...room, inputTokens });
    // If it cannot be made that small, it is money that is lacking, and the claim will say so.
    const isUnaffordable = fitting.outcome === 'too_large' && inputTokens !== undefined;
    return isUnaffordable ? fitPrompt(call.prompt, room) : fitting;
  }

  /** Claims, for as long as only other calls' reservations or slots are in the way. */
  async #claim(
    call: KeyedCall,
    wanted: Reservation,
    bid: Bid,
    signal: AbortSignal,
  ): Promise<Claim> {
    const { store, attempt } = this.#ports;
    const { choice, request, callId } = wanted;
    const { length, hash, ...stored } = storeRequest(request, this.#previous);
    const { reasoning, temperature } = request.parameters;
    const dispatch = {
      key: call.key,
      stage: call.stage,
      model: choice.name,
      mark: { callId, length, hash },
      request: stored,
      parameters: { reasoning, temperature, answerSchema: request.answerSchema },
      price: choice.model.usdPerMillion,
      bid,
    };
    const explained = new Set<Claim['outcome']>();
    for (let waits = 1, waitedMs = 0; ; waits++) {
      signal.throwIfAborted();
      const target = await this.#targetOf(choice);
      const claim = await throughOutages(() =>
        store.modelCalls.claim(attempt.fence, { ...dispatch, target }),
      );
      if (claim.outcome === 'claimed') this.#previous = dispatch.mark;
      if (claim.outcome !== 'wait' && claim.outcome !== 'queued') return claim;

      const isQueued = claim.outcome === 'queued';
      if (waitedMs >= NOTICEABLE_WAIT_MS && !explained.has(claim.outcome)) {
        explained.add(claim.outcome);
        this.#notice(isQueued ? queuedNotice(target) : WAITING);
      }
      const delayMs = isQueued
        ? await throughOutages(() => store.callQueue.delayMs(target, attempt.fence.jobId, call.key))
        : Math.min(FIRST_WAIT_MS * waits, LONGEST_WAIT_MS);
      await pause(delayMs, signal);
      waitedMs += delayMs;
    }
  }

  /** The cap is not in the turn's snapshot, since it must hold for turns that are already running. */
  async #targetOf({ model: { provider: name } }: ModelChoice): Promise<Target> {
    const { providers } = await throughOutages(() => this.#ports.store.catalogue.read());
    const provider = providers.find((entry) => entry.name === name);
    return { kind: 'provider', name, maxConcurrentCalls: provider?.maxConcurrentCalls };
  }

  async #askForMore(
    { key }: KeyedCall,
    shortfall: Shortfall,
    bid: Bid,
    thrift: Thrift,
  ): Promise<Verdict> {
    const { store, attempt, command, answerSeconds } = this.#ports;
    const plea = requestMore(command, shortfall, bid);
    if (!plea) return { refused: { shortfall } };
    const answer = await throughOutages(() =>
      store.budgetRequests.ask(attempt.fence, {
        ...plea,
        callKey: key,
        lifeSeconds: command.unattended?.onApproval === 'refuse' ? null : answerSeconds,
      }),
    );
    if (answer.outcome === 'unattended') return { refused: { shortfall } };
    if (!('id' in answer)) throw new Halt(answer.outcome);

    const { outcome, id, reason } = answer;
    this.#notice({ code: 'budget_request', text: reason, interruptId: id }, id);
    if (outcome === 'open') throw new Halt('parked');
    if (outcome === 'approved') return { retry: thrift };
    return { refused: { shortfall: { ...shortfall, request: outcome } } };
  }

  async #refuse(
    { key, stage }: KeyedCall,
    { name }: ModelChoice,
    result: ModelResult,
  ): Promise<ModelResult> {
    const { store, attempt } = this.#ports;
    const outcome = await throughOutages(() =>
      store.modelCalls.refuse(attempt.fence, { key, stage, model: name }, result),
    );
    if (outcome !== 'finished') throw new Halt(outcome);
    return result;
  }

  /** Shown once in each scope, or with a `key` once in the whole job. */
  #notice(notice: Notice, key?: string): void {
    const { log, fence } = this.#ports.attempt;
    const once = key ? `notice/${key}` : keyIn(fence.scope, `notice/${notice.code}`);
    log.writeOnce(once, [noticeEvent(notice)]);
  }
}

/** An answer that cannot be afforded tries the economy model, and then a smaller input. */
function cutBack(shortfall: Shortfall, bid: Bid, thrift: Thrift): Verdict {
  if (bid.mayEconomize) return { retry: { economy: true } };
  const inputTokens = affordableInput(bid, shortfall);
  return inputTokens < (thrift.inputTokens ?? Infinity)
    ? { retry: { ...thrift, inputTokens } }
    : { refused: { shortfall } };
}

function economyNotice({ name }: ModelChoice): Notice {
  return { code: 'economy', text: `To stay within its budget, the turn goes on with ${name}.` };
}

function queuedNotice({ name, maxConcurrentCalls }: Target): Notice {
  const text = `Waiting for the provider "${name}", whose concurrent calls are capped at ${maxConcurrentCalls}.`;
  return { code: 'waiting_for_provider', text };
}
