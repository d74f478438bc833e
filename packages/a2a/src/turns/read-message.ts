import { hash } from 'node:crypto';
import { describeIssues } from '@capstan/contracts';
import { z } from 'zod';
import { A2aError } from '../rpc/errors.ts';
import type { SendRequest } from '../wire/requests.ts';
import type { Message, Part } from '../wire/task.ts';

const optionsSchema = z.object({
  agent: z.string().optional(),
  answerSchema: z.record(z.string(), z.unknown()).optional(),
});

/** What a message that begins a task asks for. */
export interface Ask extends z.output<typeof optionsSchema> {
  contextId: string;
  message: string;
  attachments: { name: string; content: Buffer }[];
}

export function readMessage({ message, metadata, tenant }: SendRequest): Ask {
  const { data: options, error } = optionsSchema.safeParse({
    agent: tenant,
    ...metadata,
    ...message.metadata,
  });
  if (error) throw new A2aError('invalid_params', `metadata.${describeIssues(error.issues)}`);
  const text = message.parts.flatMap(textOf).join('\n\n');
  const attachments = message.parts.flatMap((part, at) =>
    'raw' in part ? { name: nameOf(part, at), content: Buffer.from(part.raw, 'base64') } : [],
  );
  if (!/\S/.test(text) && attachments.length === 0) {
    throw new A2aError('invalid_params', 'message.parts: must have text, data or a file');
  }
  return {
    ...options,
    contextId: message.contextId ?? contextOf(message),
    message: text,
    attachments,
  };
}

/** A message as a task's history has it. Its files are the thread's, so only their names stay. */
export function keptMessage(message: Message, ids: { taskId: string; contextId: string }): Message {
  const parts = message.parts.map((part, at) =>
    'raw' in part ? { text: `[${nameOf(part, at)}]` } : part,
  );
  return { ...message, ...ids, parts };
}

export function textOf(part: Part, at: number): string[] {
  if ('url' in part) {
    const detail = `message.parts.${at}: a file is not fetched from its URL. Send its bytes instead.`;
    throw new A2aError('content_type_not_supported', detail);
  }
  if ('raw' in part) return [];
  return ['text' in part ? part.text : JSON.stringify(part.data)];
}

function nameOf({ filename, mediaType = '' }: Part, at: number): string {
  const extension = mediaType === 'text/plain' ? 'txt' : /\/([a-z]{3,4})$/.exec(mediaType)?.[1];
  return filename ?? `part-${at + 1}${extension ? `.${extension}` : ''}`;
}

// Made from the message, so that a repeat finds the context, and so the task, that the first one began.
function contextOf({ messageId, parts }: Message): string {
  return hash('sha256', JSON.stringify([messageId, parts])).slice(0, 32);
}
