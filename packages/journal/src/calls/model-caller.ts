import { randomUUID } from 'node:crypto';
import type {
  LogEvent,
  ModelReply,
  ModelRequest,
  ModelResult,
  ResolvedModel,
  Usage,
} from '@capstan/contracts';
import {
  costOf,
  dispatchModel,
  estimateUsage,
  ModelError,
  mostInputTokens,
  retryDelayMs,
} from '@capstan/models';
import {
  throughOutages,
  type Amount,
  type RequestMark,
  type Settlement,
  type Store,
} from '@capstan/store';
import type { Attempt } from '../attempt/attempt.ts';
import { Halt } from '../attempt/halt.ts';
import { pause } from '../attempt/pause.ts';
import { noticeEvent } from '../log/message-events.ts';
import { toolCallId, toolKey } from './keys.ts';
import { ReplyStream } from './reply-stream.ts';
import { storeRequest } from './stored-request.ts';

export interface ModelCallerOptions {
  store: Store;
  attempt: Attempt;
  model: ResolvedModel;
  apiKey?: string;
  turnPosition: number;
  /** The newest stored request that the next one may extend. */
  previous?: RequestMark;
}

interface Dispatch {
  key: string;
  callId: string;
  request: ModelRequest;
  stream: ReplyStream;
}

interface Outcome extends Pick<Settlement, 'status' | 'superseded' | 'result'> {
  /** Without it, the call is charged an estimate from its request and what was received. */
  usage?: Usage;
  /** Output that was paid for but never streamed. */
  unstreamed?: string;
}

const NOTICEABLE_WAIT_MS = 5000;

const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, cachedTokens: 0, reasoningTokens: 0 };

/** The path to a model. Each dispatch is claimed, made and settled as a row of its own. */
export class ModelCaller {
  readonly #options: ModelCallerOptions;
  #previous: RequestMark | undefined;

  constructor(options: ModelCallerOptions) {
    this.#options = options;
    this.#previous = options.previous;
  }

  async call(key: string, request: ModelRequest): Promise<ModelResult> {
    for (let failures = 1; ; failures++) {
      const dispatch = await this.#claim(key, request);
      const answer = await this.#send(dispatch);
      if (!(answer instanceof ModelError)) return this.#settleReply(dispatch, answer);

      const delayMs = retryDelayMs(answer, failures);
      const result = await this.#settleFailure(dispatch, answer, delayMs !== undefined);
      if (delayMs === undefined) return result;
      if (delayMs >= NOTICEABLE_WAIT_MS) this.#explainWait(dispatch, answer, delayMs);
      await pause(delayMs, this.#options.attempt.windingDown);
    }
  }

  #explainWait({ callId }: Dispatch, { message }: ModelError, delayMs: number): void {
    const text = `Waiting ${Math.round(delayMs / 1000)} s before trying again. ${message}`;
    this.#options.attempt.log.writeOnce(`wait/${callId}`, [
      noticeEvent({ code: 'retrying', text }),
    ]);
  }

  async #claim(key: string, request: ModelRequest): Promise<Dispatch> {
    const { store, attempt, model } = this.#options;
    attempt.windingDown.throwIfAborted();
    const { length, hash, ...stored } = storeRequest(request, this.#previous);
    const mark = { callId: randomUUID(), length, hash };
    const outcome = await throughOutages(() =>
      store.modelCalls.claim(attempt.fence, {
        key,
        model: `${model.provider}/${model.id}`,
        mark,
        request: stored,
        reserved: this.#amountOf({
          ...NO_USAGE,
          inputTokens: mostInputTokens(request),
          outputTokens: request.parameters.maxOutputTokens,
        }),
        unpriced: !model.usdPerMillion,
      }),
    );
    if (outcome !== 'claimed') throw new Halt(outcome);
    this.#previous = mark;
    return { key, callId: mark.callId, request, stream: new ReplyStream(attempt.log, mark.callId) };
  }

  async #send(dispatch: Dispatch): Promise<ModelReply | ModelError> {
    const { attempt, model, apiKey, turnPosition } = this.#options;
    try {
      return await dispatchModel(model, dispatch.request, {
        apiKey,
        signal: attempt.halted,
        toolCallId: (index) => toolCallId(turnPosition, toolKey(dispatch.key, index)),
        onDelta: (delta) => dispatch.stream.add(delta),
      });
    } catch (error) {
      if (error instanceof ModelError) return error;
      if (error instanceof Halt) await this.#settleHalt(dispatch, error);
      throw error;
    }
  }

  async #settleReply(dispatch: Dispatch, reply: ModelReply): Promise<ModelResult> {
    const { stream, key } = dispatch;
    const calls = reply.message.toolCalls.map((call) => call.name + call.arguments).join('');
    await this.#settle(dispatch, stream.completed(key, reply.message), {
      status: 'done',
      superseded: false,
      result: { reply },
      usage: reply.usage,
      unstreamed: calls,
    });
    return { reply };
  }

  async #settleFailure(
    dispatch: Dispatch,
    error: ModelError,
    retrying: boolean,
  ): Promise<ModelResult> {
    const { stream } = dispatch;
    const result = { failure: { kind: error.kind, message: error.message } };
    await this.#settle(dispatch, retrying ? stream.withdrawn() : stream.kept(), {
      status: 'failed',
      superseded: retrying,
      result,
      usage: error.accepted ? error.usage : NO_USAGE,
    });
    return result;
  }

  async #settleHalt(dispatch: Dispatch, { reason }: Halt): Promise<void> {
    const { stream } = dispatch;
    const repeated = reason === 'handed_over';
    await this.#settle(dispatch, repeated ? stream.withdrawn() : stream.kept(), {
      status: repeated ? 'lost' : 'failed',
      superseded: true,
      result: { halted: reason },
    });
  }

  async #settle(
    { callId, request, stream }: Dispatch,
    events: LogEvent[],
    { usage, unstreamed = '', ...outcome }: Outcome,
  ): Promise<void> {
    const { store, attempt } = this.#options;
    const received = { ...stream.received, text: stream.received.text + unstreamed };
    const charged = this.#amountOf(usage ?? estimateUsage(request, received));
    const settlement = { callId, ...outcome, charged, estimated: !usage };
    await attempt.log.commitWith(events, (batch) => store.modelCalls.settle(batch, settlement));
  }

  #amountOf(usage: Usage): Amount {
    return {
      usd: costOf(this.#options.model, usage),
      tokens: usage.inputTokens + usage.outputTokens,
    };
  }
}
