import type { ReasoningLevel, ToolDefinition } from '@capstan/contracts';
import type { BaseMessage } from '@langchain/core/messages';
import type { JsonObject } from '../json.ts';
import type { ReplyDraft } from './reply/reply-draft.ts';
import type { Conversation, Dialect } from './request/conversation.ts';
import type { Habits } from './habits.ts';

/** One way to ask a model for a level of thinking. */
export interface ThinkingForm {
  /** What a refusal of it is remembered by. */
  name: string;
  excludesTemperature: boolean;
  /** In the provider's own terms. */
  fields: JsonObject;
}

/** What a model is known to take, by its name. */
export interface Traits {
  /** Best first. If all are refused, the model thinks as it does by default. */
  thinkingForms: ThinkingForm[];
  takesTemperature: boolean;
  maxTemperature?: number;
  takesSchema: boolean;
}

export interface Wish {
  familyName: string;
  level: ReasoningLevel | undefined;
  ceiling: number;
  conversation: Conversation;
  answerSchema: JsonObject | undefined;
}

/** A call with every choice made. */
export interface Call {
  modelId: string;
  familyName: string;
  messages: BaseMessage[];
  tools: ToolDefinition[];
  /** False if the tools are named only because the messages call them. */
  mayCall: boolean;
  ceiling: number;
  thinking: ThinkingForm | undefined;
  temperature: number | undefined;
  answerSchema: JsonObject | undefined;
  habits: Habits;
}

export interface WrittenRequest {
  route: string;
  headers?: Record<string, string>;
  body: JsonObject;
  /** The body's parameters, for the journal. */
  sent: JsonObject;
}

/**
 * A maker's own API. Its LangChain package writes the request, and is given neither the key nor the
 * connection, since it would add retries and the environment's settings. The reply is read from the
 * provider's events, since LangChain's chunks lose errors, raw usage and the order of signatures.
 */
export interface NativeApi {
  dialect: Dialect;
  traitsOf: (wish: Wish) => Traits;
  write: (call: Call) => WrittenRequest | Promise<WrittenRequest>;
  /** Throws a `Fault` if the event reports a failure. */
  read: (event: JsonObject, draft: ReplyDraft) => void;
}
