import type { OutgoingHttpHeaders } from 'node:http';
import type { Lessons, ModelRequest, ResolvedModel } from '@capstan/contracts';
import type { Fault } from '../failures/fault.ts';
import type { JsonObject } from '../json.ts';
import type { ReplyReader } from '../reply/reply-reader.ts';
import type { DispatchOptions } from './dispatching-chat-model.ts';

export type ReaderOptions = Pick<DispatchOptions, 'toolCallId' | 'onDelta'>;

/** One way to put a request to a server. */
export interface Form {
  url: URL;
  headers: OutgoingHttpHeaders;
  body: string;
  /** The body's parameters, for the journal. */
  sent: JsonObject;
  reader: (options: ReaderOptions) => ReplyReader;
  /** The lessons that might answer a refusal of this form, likeliest first. */
  adaptationsFor: (fault: Fault) => Lessons[];
}

/** A protocol for calling models. It writes a request as the model's lessons say. */
export type Wire = (call: {
  model: ResolvedModel;
  apiKey: string | undefined;
  request: ModelRequest;
  lessons: Lessons;
}) => Form | Promise<Form>;
