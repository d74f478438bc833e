import { z } from 'zod';
import {
  IDENTITY_PROVIDER_SECRETS,
  identityProviderSchema,
  type IdentityProviderConfig,
} from '../access/identity-providers.ts';
import { roleConfigSchema, type RoleConfig } from '../access/permissions.ts';
import { SERVER_SECRETS } from '../connections/server-auth.ts';
import { mcpServerSchema, type McpServerConfig } from '../servers/server-config.ts';
import { agentSchema, type AgentConfig } from './agents.ts';
import { PROVIDER_SECRETS, providerSchema, type ProviderConfig } from './models.ts';
import { profileSchema, type ProfileConfig } from '../profiles/profile-config.ts';
import { spendCapSchema, type SpendCap } from '../budget/spend-caps.ts';
import type { SecretFields } from './secret.ts';

function namedList<T extends z.ZodType<{ name: string }>>(entry: T): z.ZodDefault<z.ZodArray<T>> {
  return z
    .array(entry)
    .superRefine((entries, context) => {
      const seen = new Set<string>();
      for (const [index, { name }] of entries.entries()) {
        const message = `"${name}" is named twice`;
        if (seen.has(name)) context.addIssue({ code: 'custom', path: [index, 'name'], message });
        seen.add(name);
      }
    })
    .default([]);
}

export const configDocumentSchema = z.strictObject({
  providers: namedList(providerSchema),
  profiles: namedList(profileSchema),
  mcpServers: namedList(mcpServerSchema),
  agents: namedList(agentSchema),
  spendCaps: namedList(spendCapSchema),
  roles: namedList(roleConfigSchema),
  identityProviders: namedList(identityProviderSchema),
});

/** The document as it may be written, with defaults left out. */
export type ConfigInput = z.input<typeof configDocumentSchema>;
export type ConfigDocument = z.output<typeof configDocumentSchema>;

/** The stored configuration. Each list is in the order in which its entries were first made. */
export interface Catalogue {
  providers: ProviderConfig[];
  profiles: ProfileConfig[];
  mcpServers: McpServerConfig[];
  agents: AgentConfig[];
  spendCaps: SpendCap[];
  roles: RoleConfig[];
  identityProviders: IdentityProviderConfig[];
}

export type EntryKind = keyof Catalogue;

/** An entry of any kind can be removed, once nothing needs it. */
export type RemovableKind = EntryKind;

export const entryKindSchema = configDocumentSchema.keyof();

export const ENTRY_KINDS: EntryKind[] = entryKindSchema.options;

export const SECRET_FIELDS: { [Kind in EntryKind]?: SecretFields<ConfigDocument[Kind][number]> } = {
  providers: PROVIDER_SECRETS,
  mcpServers: SERVER_SECRETS,
  identityProviders: IDENTITY_PROVIDER_SECRETS,
};

export function emptyCatalogue(): Catalogue {
  return {
    providers: [],
    profiles: [],
    mcpServers: [],
    agents: [],
    spendCaps: [],
    roles: [],
    identityProviders: [],
  };
}
