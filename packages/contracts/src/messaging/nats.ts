import { z } from 'zod';
import { providerKindSchema } from '../config/models.ts';
import { storedSecretSchema } from '../config/secret.ts';
import { connectionReportSchema } from '../http/catalogue.ts';
import { legSchema } from '../journal/leg-bounds.ts';
import { enveloped } from './envelope.ts';

/** A message that any number of listeners may get, or miss. */
export interface Topic<Body> {
  subject: string;
  payload: z.ZodType<Body>;
}

/** A request that one replica of a service answers. */
export interface Procedure<Body, Reply> extends Topic<Body> {
  reply: z.ZodType<Reply>;
}

export function topic<Body>(subject: string, body: z.ZodType<Body>): Topic<Body> {
  return { subject: `capstan.${subject}`, payload: enveloped(body) };
}

export function procedure<Body, Reply>(
  subject: string,
  body: z.ZodType<Body>,
  reply: z.ZodType<Reply>,
): Procedure<Body, Reply> {
  return { ...topic(subject, body), reply };
}

/** Begin a leg at once, and start its workflow. The reply tells whether that now exists. */
export const START_LEG = procedure('producer.start-leg', legSchema, z.boolean());

const connectionTargetSchema = z.object({
  kind: providerKindSchema,
  baseUrl: z.string(),
  apiKey: storedSecretSchema.optional(),
  model: z.string().optional(),
  timeoutMs: z.int().positive(),
});
export type ConnectionTarget = z.infer<typeof connectionTargetSchema>;

export const TEST_CONNECTION = procedure(
  'producer.test-connection',
  connectionTargetSchema,
  connectionReportSchema,
);

const fenceSchema = z.object({ jobId: z.uuid(), scope: z.string(), epoch: z.int() });

/** The outcome itself is in the journal. While a call is `running`, its caller asks again. */
const gatewayReplySchema = z.enum(['finished', 'running', 'parked', 'fenced', 'stopped']);
export type GatewayReply = z.infer<typeof gatewayReplySchema>;

const listToolsSchema = z.object({ fence: fenceSchema, key: z.string() });
export type ListTools = z.infer<typeof listToolsSchema>;

export const LIST_TOOLS = procedure('gateway.list-tools', listToolsSchema, gatewayReplySchema);

// The gateway reads the tool's name and arguments from the journal, where they have no size limit.
const callToolSchema = listToolsSchema.extend({
  listingKey: z.string(),
  modelKey: z.string(),
  index: z.int().min(0),
});
export type CallTool = z.infer<typeof callToolSchema>;

export const CALL_TOOL = procedure('gateway.call-tool', callToolSchema, gatewayReplySchema);

/** Finishes with a refusal under the call's key, or with its delegation. */
export const CLEAR_DELEGATION = procedure('gateway.delegate', callToolSchema, gatewayReplySchema);

/** Finishes a call of `message_agent`, with a hop or a refusal. */
export const HAND_OFF = procedure('gateway.hand-off', callToolSchema, gatewayReplySchema);

export const STOP_REQUESTED = topic('stop-requested', z.object({ jobId: z.uuid() }));

const logNewsSchema = z.object({
  first: z.int(),
  count: z.int(),
  /** Left out of a batch that is too large for NATS. */
  lines: z.array(z.string()).optional(),
  endsLeg: z.boolean(),
});
export type LogNews = z.infer<typeof logNewsSchema>;

/** Announces each batch of a job's log, once it is committed. */
export function logTopic(jobId: string): Topic<LogNews> {
  return { ...LOG, subject: `${LOG.subject}.${jobId}` };
}
const LOG = topic('log', logNewsSchema);

export type ServiceName = 'admission' | 'turn-producer' | 'step-worker' | 'mcp-gateway' | 'sandbox';

/** Whether a replica of the service can take work. */
export function readinessOf(service: ServiceName): Procedure<null, boolean> {
  return procedure(`ready.${service}`, z.null(), z.boolean());
}

/** Sends a topic's message to whoever is listening. It may be lost, and never fails. */
export interface Publisher {
  publish<Body>(topic: Topic<Body>, body: Body): void;
}

export interface Subscriber {
  /** Resolves to the function that ends the subscription. */
  listen<Body>(topic: Topic<Body>, handle: (body: Body) => void): Promise<() => void>;
}

export interface Requester {
  /** Rejects if nobody answers in time, in which case the request may or may not have arrived. */
  request<Body, Reply>(
    procedure: Procedure<Body, Reply>,
    body: Body,
    timeoutMs: number,
  ): Promise<Reply>;
}
