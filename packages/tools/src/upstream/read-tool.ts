import { isDeepStrictEqual } from 'node:util';
import { clip, type ListedTool, type ToolHints } from '@capstan/contracts';
import { z } from 'zod';
import { isNestedBeyond, isObject } from '../json.ts';
import { addressOf } from '../rules/address.ts';
import { offeredName } from '../rules/names.ts';
import { hasSoundHeaderMarks } from './header-marks.ts';
import type { Route } from './route.ts';
import { redact, redactSchema } from './redact.ts';

const MAX_SCHEMA_DEPTH = 100;
const MAX_DESCRIPTION_LENGTH = 16_000;

const hint = z.boolean().nullish();
const hintsSchema = z.object({
  readOnlyHint: hint,
  destructiveHint: hint,
  idempotentHint: hint,
  openWorldHint: hint,
});

/** The least that an entry of a server's list must have to be spoken of. */
export const entrySchema = z.object({
  name: z.string().min(1).max(1024),
  description: z.string().catch(''),
  inputSchema: z.unknown().optional(),
  annotations: z.unknown().optional(),
});
type Entry = z.infer<typeof entrySchema>;

/** `repeats` are the later entries of the same name. */
export function readTool(
  entry: Entry,
  repeats: Entry[],
  { server, credential: { secrets } }: Route,
): ListedTool | { fault: string } {
  const { name, description, inputSchema } = entry;
  const hints = hintsOf(entry);
  if (!hints) return { fault: 'its hints are not true or false' };
  // There is no telling which of them the server would run.
  if (repeats.some((repeat) => !isDeepStrictEqual(hintsOf(repeat), hints))) {
    return { fault: 'it is listed twice, with different hints' };
  }
  if (!isObject(inputSchema) || ![inputSchema.type ?? 'object'].flat().includes('object')) {
    return { fault: 'it has no input schema that describes an object' };
  }
  if (isNestedBeyond(inputSchema, MAX_SCHEMA_DEPTH)) {
    return { fault: 'its input schema is nested too deeply' };
  }
  if (!hasSoundHeaderMarks(inputSchema)) {
    return { fault: 'its input schema asks for headers that cannot be sent' };
  }
  return {
    name: offeredName(server.name, name),
    description: clip(redact(description, secrets), MAX_DESCRIPTION_LENGTH).toWellFormed(),
    inputSchema: { ...redactSchema(inputSchema, secrets), type: 'object' },
    hints,
    upstream: { server: server.name, name, address: addressOf(server) },
  };
}

function hintsOf({ annotations }: Entry): ToolHints | undefined {
  const { data } = hintsSchema.safeParse(annotations ?? {});
  return data && Object.fromEntries(Object.entries(data).filter(([, value]) => value != null));
}
