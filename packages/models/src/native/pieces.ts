import type { AssistantMessage, ToolCall } from '@capstan/contracts';
import { z } from 'zod';
import { type JsonObject, parseJson } from '../json.ts';

const fieldsSchema = z.record(z.string(), z.unknown());

// Text and calls are in the message itself, so only their places and signatures are kept here.
const placeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('thought'), fields: fieldsSchema }),
  z.object({ type: z.literal('text'), length: z.int(), fields: fieldsSchema }),
  z.object({ type: z.literal('call'), providerId: z.string(), fields: fieldsSchema }),
]);
export type Place = z.infer<typeof placeSchema>;

const opaqueSchema = z.object({ author: z.string(), places: z.array(placeSchema) });

/** A part of a reply, with the fields that its provider needs back on it. */
export type Piece = { fields: JsonObject } & (
  | { type: 'thought' }
  | { type: 'text'; text: string }
  | { type: 'call'; call: ToolCall; providerId?: string }
);

/** Undefined if the provider needs nothing back. */
export function packPlaces(author: string, places: Place[]): string | undefined {
  return places.some(hasFields) ? JSON.stringify({ author, places }) : undefined;
}

export function hasFields({ fields }: { fields: JsonObject }): boolean {
  return Object.keys(fields).length > 0;
}

/** A reply in the order in which it was written. Only its own author gets its signatures. */
export function piecesOf(message: AssistantMessage, author: string | undefined): Piece[] {
  const opaque = opaqueSchema.safeParse(parseJson(message.opaque ?? '')).data;
  const places = opaque && opaque.author === author ? opaque.places : [];
  const lastText = places.findLast(({ type }) => type === 'text');
  const calls = [...message.toolCalls];
  let { text } = message;

  // The message may have been cut or added to since its places were noted.
  const placed = places.flatMap((place): Piece[] => {
    if (place.type === 'thought') return [place];
    if (place.type === 'call') return calls.splice(0, 1).map((call) => ({ ...place, call }));
    const own = place === lastText ? text : text.slice(0, place.length);
    text = text.slice(own.length);
    return [{ type: 'text', text: own, fields: place.fields }];
  });
  return [
    ...placed,
    ...(text ? [{ type: 'text', text, fields: {} } as const] : []),
    ...calls.map((call): Piece => ({ type: 'call', call, fields: {} })),
  ];
}
