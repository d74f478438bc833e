import type {
  CallParameters,
  Lessons,
  ModelMessage,
  ModelReply,
  ResolvedModel,
  Sent,
} from '@capstan/contracts';
import {
  DONE_EVENT,
  deltaEvent,
  type ReceivedRequest,
  type Script,
  type ScriptedModel,
  type ScriptedReply,
  startModel,
} from '@capstan/testkit';
import { afterAll, beforeAll } from 'vitest';
import { type DispatchOptions, dispatchModel, type ModelDelta, ModelError } from '../index.ts';

interface CallOptions extends Partial<DispatchOptions> {
  apiKey?: string;
  model?: Partial<ResolvedModel>;
  /** What follows the user's first message. */
  history?: ModelMessage[];
  tools?: string[];
  answerSchema?: Record<string, unknown>;
  parameters?: Partial<CallParameters>;
}

interface Provider {
  model: ResolvedModel;
  tag: string;
  requests: ReceivedRequest[];
  deltas: ModelDelta[];
  sent: Sent[];
  call: (options?: CallOptions) => Promise<ModelReply>;
  failure: (options?: CallOptions) => Promise<ModelError>;
}

/** Runs a scripted server for a test file. Each use of the result is a model of its own on it. */
export function useProvider(): (script: Script | ScriptedReply) => Provider {
  let server: ScriptedModel;
  beforeAll(async () => void (server = await startModel()));
  afterAll(() => server.close());

  return (script) => {
    const { tag, requests } = server.script(typeof script === 'function' ? script : () => script);
    const model: ResolvedModel = {
      provider: 'local',
      kind: 'openai-compatible',
      baseUrl: server.url,
      id: tag,
      idleSeconds: 60,
    };
    const deltas: ModelDelta[] = [];
    const sent: Sent[] = [];
    const lessons: Lessons = {};
    const call: Provider['call'] = ({
      model: changes,
      history = [],
      tools = [],
      answerSchema,
      parameters,
      ...options
    } = {}) =>
      dispatchModel(
        { ...model, ...changes },
        {
          messages: [{ role: 'user', text: tag }, ...history],
          tools: tools.map((name) => ({ name, description: '', inputSchema: {} })),
          answerSchema,
          parameters: { maxOutputTokens: 8192, ...parameters },
        },
        {
          signal: new AbortController().signal,
          toolCallId: (index) => `ours-${index}`,
          onDelta: (delta) => deltas.push(delta),
          onSend: (form) => sent.push(form),
          lessons,
          learn: (lesson) => Object.assign(lessons, lesson),
          ...options,
        },
      );
    return {
      model,
      tag,
      requests,
      deltas,
      sent,
      call,
      failure: (options) => failureOf(call(options)),
    };
  };
}

export function refusal(message: string, status = 400): ScriptedReply {
  return { status, body: { error: { message } } };
}

/** A whole stream of these deltas. */
export function streamOf(deltas: object[], finish = 'stop'): { raw: string[] } {
  return {
    raw: [...deltas.map((delta) => deltaEvent(delta)), deltaEvent({}, finish) + DONE_EVENT],
  };
}

/** A reply as it returns in the next request, with a result for each of its calls. */
export function answered({ message }: Pick<ModelReply, 'message'>): ModelMessage[] {
  const results = message.toolCalls.map(({ id }): ModelMessage => ({
    role: 'tool',
    toolCallId: id,
    text: 'done',
  }));
  return [message, ...results];
}

export async function failureOf(call: Promise<ModelReply>): Promise<ModelError> {
  const outcome = await call.catch((error: unknown) => error);
  if (outcome instanceof ModelError) return outcome;
  throw new Error(`Expected a ModelError, not ${JSON.stringify(outcome)}`, { cause: outcome });
}
