import type { AssistantMessage } from '@capstan/contracts';
import { z } from 'zod';
import { parseJson } from '../json.ts';

const fieldsSchema = z.record(z.string(), z.unknown());

const spellingSchema = z.union([
  z.object({ field: z.string() }),
  z.object({ open: z.string(), close: z.string() }),
  z.literal('content-part'),
]);

/** Where a provider put its reasoning: in a field, between tags, or in a part of the content. */
export type Spelling = z.infer<typeof spellingSchema>;

const opaqueSchema = z.object({
  author: z.string(),
  spelling: spellingSchema.optional(),
  /** Fields to send back on the message. */
  fields: fieldsSchema.optional(),
  /** Fields to send back on each call, by our id for it. */
  callFields: z.record(z.string(), fieldsSchema).optional(),
});

export type Opaque = z.infer<typeof opaqueSchema>;

export function packOpaque({
  author,
  spelling,
  fields = {},
  callFields = {},
}: Opaque): string | undefined {
  const needed = spelling || Object.keys({ ...fields, ...callFields }).length > 0;
  return needed ? JSON.stringify({ author, spelling, fields, callFields }) : undefined;
}

/** Undefined unless this author wrote the message. */
export function unpackOpaque({ opaque }: AssistantMessage, author: string): Opaque | undefined {
  const found = opaque ? opaqueSchema.safeParse(parseJson(opaque)).data : undefined;
  return found?.author === author ? found : undefined;
}
