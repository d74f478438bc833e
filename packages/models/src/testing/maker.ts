import type { Lessons, ModelReply, ModelRequest, ResolvedModel, Sent } from '@capstan/contracts';
import {
  type Maker,
  type MakerRequest,
  makerSays,
  type MakerScript,
  type ScriptedReply,
  startMaker,
} from '@capstan/testkit';
import { onTestFinished } from 'vitest';
import { type DispatchOptions, dispatchModel, type ModelDelta } from '../index.ts';

export const KEY = 'the-makers-secret';
export const QUESTION = { role: 'user', text: 'Well?' } as const;
export const FIND = { name: 'find', description: 'Finds.', inputSchema: { type: 'object' } };

const USUAL_MODELS: Record<Maker, string> = {
  openai: 'gpt-5.4',
  azure: 'our-deployment',
  anthropic: 'claude-sonnet-4-5',
  google: 'gemini-3-flash-preview',
};

export const MAKERS = Object.keys(USUAL_MODELS) as Maker[];

export interface Changes
  extends Partial<ModelRequest>, Partial<Pick<DispatchOptions, 'signal' | 'onDelta'>> {
  model?: Partial<ResolvedModel>;
}

interface MakerModel {
  url: string;
  requests: MakerRequest[];
  deltas: ModelDelta[];
  sent: Sent[];
  lessons: Lessons;
  call: (changes?: Changes) => Promise<ModelReply>;
  /** Calls, and gives the last body that reached the server. */
  wire: (changes?: Changes) => Promise<MakerRequest['body']>;
}

/** A maker's model on a server of its own, for one test. It keeps what it learns. */
export async function useMaker(
  kind: Maker,
  script: MakerScript | ScriptedReply = makerSays(kind, { text: 'Fine.' }),
): Promise<MakerModel> {
  const { url, requests, close } = await startMaker(
    typeof script === 'function' ? script : () => script,
  );
  onTestFinished(close);
  const deltas: ModelDelta[] = [];
  const sent: Sent[] = [];
  const lessons: Lessons = {};
  const call: MakerModel['call'] = ({ model, signal, onDelta, ...request } = {}) =>
    dispatchModel(
      { provider: kind, kind, baseUrl: url, id: USUAL_MODELS[kind], idleSeconds: 60, ...model },
      { messages: [QUESTION], tools: [], parameters: { maxOutputTokens: 16_000 }, ...request },
      {
        apiKey: KEY,
        signal: signal ?? new AbortController().signal,
        toolCallId: (index) => `ours-${index}`,
        onDelta: onDelta ?? ((delta) => deltas.push(delta)),
        onSend: (form) => sent.push(form),
        lessons,
        learn: (learnt) => Object.assign(lessons, learnt),
      },
    );
  const wire: MakerModel['wire'] = (changes) =>
    call(changes).then(() => requests.at(-1)?.body ?? {});
  return { url, requests, deltas, sent, lessons, call, wire };
}

export function refusal(message: string, status = 400): ScriptedReply {
  return { status, body: { error: { message } } };
}
