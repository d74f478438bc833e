import { z } from 'zod';
import { httpUrlSchema, maxConcurrentCallsSchema, teamsSchema } from '../config/fields.ts';
import type { Stored } from '../config/secret.ts';
import {
  checkServerAuth,
  serverAuthFields,
  type ServerSecretField,
} from '../connections/server-auth.ts';

// The name becomes part of `ext__SERVER__TOOL`, which must split in one way only.
const serverNameSchema = z
  .string()
  .max(32)
  .regex(
    /^[A-Za-z0-9]+([_-][A-Za-z0-9]+)*$/,
    'must be letters and digits, with single hyphens or underscores between them',
  );

/** Tools of one server, by its own names for them. `*` stands for any run of characters. */
const toolNamesSchema = z.array(z.string().min(1).max(1024)).default([]);

const originSchema = httpUrlSchema
  .refine((text) => {
    const url = URL.parse(text);
    return !url || url.href === `${url.origin}/`;
  }, 'must be an origin such as https://crm.example.com, without a path')
  .overwrite((text) => URL.parse(text)?.origin ?? text);

/** The keys of a server's entry that do not depend on how it is reached. */
export const serverRuleFields = {
  name: serverNameSchema,
  teams: teamsSchema,
  requireConfirmation: z.boolean().default(true),
  alwaysConfirm: toolNamesSchema,
  /** Tools that an administrator vouches for, whatever the server says of them. */
  readOnly: toolNamesSchema,
  /** Whether the server may put forms to a person in mid-call. */
  forms: z.boolean().default(false),
  /** The one origin to which the server may send a person in mid-call. */
  linkOrigin: originSchema.optional(),
  timeoutSeconds: z.number().positive().max(86_400).default(300),
  maxConcurrentCalls: maxConcurrentCallsSchema,
};

const { name, ...rules } = serverRuleFields;

export const mcpServerFields = {
  name,
  url: httpUrlSchema,
  /** `auto` tries the newest revision first. The others force an older way. */
  protocol: z.enum(['auto', 'handshake', 'sse']).default('auto'),
  ...serverAuthFields,
  ...rules,
};

export const mcpServerSchema = z.strictObject(mcpServerFields).superRefine(checkServerAuth);
export type ServerInput = z.input<typeof mcpServerSchema>;
export type ServerEntry = z.output<typeof mcpServerSchema>;

export type McpServerConfig = Stored<ServerEntry, ServerSecretField>;
