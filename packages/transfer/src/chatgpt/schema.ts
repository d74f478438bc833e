import { z } from 'zod';

// The format is not documented and keeps changing, so all that a chat can do without is optional.
function lenient<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

const text = lenient(z.string());

// As seconds this is in the year 5138, and as milliseconds in 1973.
const MOST_SECONDS = 1e11;

function inMilliseconds(count: number): number {
  return count < MOST_SECONDS ? count * 1000 : count;
}

/** Seconds since 1970 in an export, and a date in a chat that was saved from the site. */
const time = lenient(
  z
    .union([z.number().transform(inMilliseconds), z.string()])
    .pipe(z.coerce.date<string | number>())
    .transform((date) => date.toISOString()),
);

const messageSchema = z.object({
  author: z.object({ role: z.string() }),
  create_time: time,
  /** `all`, or the tool that the message calls. */
  recipient: text,
  content: lenient(
    z.object({
      content_type: text,
      parts: lenient(
        z.array(z.union([z.string(), lenient(z.object({ content_type: text, text }))])),
      ),
      text,
      language: text,
      thoughts: lenient(z.array(z.object({ summary: text, content: text }))),
    }),
  ),
  metadata: lenient(
    z.object({
      is_visually_hidden_from_conversation: lenient(z.boolean()),
      attachments: lenient(z.array(z.object({ name: text }))),
      content_references: lenient(z.array(z.object({ matched_text: text, alt: text }))),
    }),
  ),
});
export type Message = z.output<typeof messageSchema>;

const nodeSchema = z.object({
  message: messageSchema.nullish(),
  parent: text,
  children: lenient(z.array(z.string())),
});
export type Node = z.output<typeof nodeSchema>;

export const conversationSchema = z.object({
  id: text,
  conversation_id: text,
  title: text,
  create_time: time,
  update_time: time,
  is_archived: lenient(z.boolean()),
  current_node: text,
  mapping: z.record(z.string(), nodeSchema).nullable(),
});
