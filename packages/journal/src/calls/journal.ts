import {
  CALL_TOOL,
  LIST_TOOLS,
  type Prompt,
  type ModelResult,
  type Notice,
  type Requester,
  type ToolCall,
  type ToolListing,
  type ToolOutcome,
} from '@capstan/contracts';
import { fitPrompt } from '@capstan/models';
import { throughOutages, type JournalRow } from '@capstan/store';
import { Halt } from '../attempt/halt.ts';
import { noticeEvent, parkedEvent, toolResultEvent, wholeMessage } from '../log/message-events.ts';
import { askGateway } from './ask-gateway.ts';
import { LISTING_KEY, toolKey } from './keys.ts';
import { ModelCaller, type ModelCallerOptions } from './model-caller.ts';
import { shownOutcome } from './shown-outcome.ts';

export interface JournalOptions extends ModelCallerOptions {
  gateway: Requester;
  /** The rows that earlier attempts finished. */
  finished: JournalRow[];
}

/** A call that a model asked for, and where in the journal it did. */
export interface AskedCall {
  modelKey: string;
  index: number;
  call: ToolCall;
}

/**
 * Agent code's one door to the world: make this call under this key. If the key has a finished row,
 * its result comes back and nothing leaves the process. Any method may throw a `Halt`.
 */
export class Journal {
  readonly #options: JournalOptions;
  readonly #results: Map<string, unknown>;
  readonly #model: ModelCaller;

  constructor(options: JournalOptions) {
    this.#options = options;
    this.#results = new Map(options.finished.map((row) => [row.key, row.result]));
    this.#model = new ModelCaller(options);
  }

  async callModel(key: string, prompt: Prompt): Promise<ModelResult> {
    if (this.#results.has(key)) return this.#results.get(key) as ModelResult;
    const { contextWindow: window, maxOutputTokens: outputTokens = 8192 } = this.#options.model;
    const fitting = fitPrompt(prompt, { window, outputTokens });
    if (fitting.outcome === 'too_large')
      return { failure: { kind: 'rejected', message: fitting.reason } };
    for (const notice of fitting.notices) this.notice(notice.code, notice);
    const parameters = { maxOutputTokens: fitting.outputTokens };
    return this.#model.call(key, { ...fitting.content, parameters });
  }

  listTools(): Promise<ToolListing> {
    const { gateway, attempt } = this.#options;
    const request = { fence: attempt.fence, key: LISTING_KEY };
    return this.#resultOf(LISTING_KEY, () =>
      askGateway(gateway, LIST_TOOLS, request, attempt.windingDown),
    );
  }

  /** Halts as `parked` if the call waits for a person. Use `together` for calls side by side. */
  callTool(asked: AskedCall): Promise<ToolOutcome> {
    const { gateway, attempt } = this.#options;
    const { modelKey, index } = asked;
    return this.#toolOutcome(asked, async (key) => {
      const request = { fence: attempt.fence, key, listingKey: LISTING_KEY, modelKey, index };
      const reply = await askGateway(gateway, CALL_TOOL, request, attempt.windingDown);
      if (reply === 'parked') await this.#park(asked.call, key);
    });
  }

  /** Records that a call is not made, for a reason of the program's own. */
  refuseTool(asked: AskedCall, { code: cause, text }: Notice): Promise<ToolOutcome> {
    const { store, attempt } = this.#options;
    return this.#toolOutcome(asked, async (key) => {
      const refusal = { ...asked.call, key, cause, text };
      const outcome = await throughOutages(() => store.toolCalls.refuse(attempt.fence, refusal));
      if (outcome !== 'finished') throw new Halt(outcome);
    });
  }

  /** Shows a remark of Capstan's own, once. */
  notice(key: string, notice: Notice): void {
    this.#options.attempt.log.writeOnce(`notice/${key}`, [noticeEvent(notice)]);
  }

  /** Adds to the answer without a model, once. */
  say(key: string, text: string): void {
    const { log, fence } = this.#options.attempt;
    log.writeOnce(`say/${key}`, wholeMessage(`${fence.jobId}:${key}`, text));
  }

  async #park(call: ToolCall, key: string): Promise<never> {
    const { store, attempt } = this.#options;
    const id = await throughOutages(() => store.interrupts.newestId(attempt.fence.jobId, key));
    if (id) attempt.log.writeOnce(`parked/${id}`, [parkedEvent(call.id, id)]);
    throw new Halt('parked');
  }

  async #toolOutcome(
    asked: AskedCall,
    finish: (key: string) => Promise<void>,
  ): Promise<ToolOutcome> {
    const key = toolKey(asked.modelKey, asked.index);
    const outcome = shownOutcome(await this.#resultOf<ToolOutcome>(key, () => finish(key)));
    this.#options.attempt.log.writeOnce(`result/${key}`, [toolResultEvent(asked.call.id, outcome)]);
    return outcome;
  }

  async #resultOf<Result>(key: string, finish: () => Promise<unknown>): Promise<Result> {
    if (this.#results.has(key)) return this.#results.get(key) as Result;
    const { store, attempt } = this.#options;
    await finish();
    const row = await throughOutages(() => store.calls.find(attempt.fence.jobId, key));
    // A finished row loses its result only when its thread is deleted, which ends the turn first.
    if (!row?.result) throw new Halt('fenced');
    return row.result as Result;
  }
}
