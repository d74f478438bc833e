import { z } from 'zod';
import { httpUrlSchema, listBy, maxConcurrentCallsSchema, nameSchema } from './fields.ts';
import { secretSchema, type SecretFields, type Stored } from './secret.ts';

const rateSchema = z.number().min(0).max(1e6);

const ratesSchema = z.strictObject({
  input: rateSchema,
  output: rateSchema,
  cachedInput: rateSchema.optional(),
  cacheWrite: rateSchema.optional(),
});
export type Rates = z.infer<typeof ratesSchema>;

export const priceSchema = ratesSchema.extend({
  /** Other rates for the whole of a call whose input has more tokens than `above`. */
  tiers: z.array(ratesSchema.extend({ above: z.int().positive() })).optional(),
});
export type Price = z.infer<typeof priceSchema>;

export const providerKindSchema = z.enum([
  'openai-compatible',
  'openai',
  'anthropic',
  'google',
  'azure',
]);
export type ProviderKind = z.infer<typeof providerKindSchema>;

export const providerSchema = z.strictObject({
  name: nameSchema,
  kind: providerKindSchema.default('openai-compatible'),
  disabled: z.boolean().optional(),
  baseUrl: httpUrlSchema.optional(),
  apiKey: secretSchema,
  /** How long the provider may stay silent before a call is given up. */
  idleSeconds: z.number().positive().max(3600).default(120),
  maxConcurrentCalls: maxConcurrentCallsSchema,
  models: listBy(
    'id',
    z.strictObject({
      id: z.string().min(1).max(256),
      disabled: z.boolean().optional(),
      /** Its name in the bundled price list, where the id does not tell. */
      listedAs: z.string().min(1).max(256).optional(),
      contextWindow: z.int().positive().optional(),
      maxOutputTokens: z.int().positive().max(10_000_000).optional(),
      usdPerMillion: priceSchema.optional(),
    }),
  ),
});

export type ProviderConfig = Stored<z.output<typeof providerSchema>, 'apiKey'>;

export const PROVIDER_SECRETS: SecretFields<z.output<typeof providerSchema>> = {
  apiKey: ({ baseUrl, kind }) => baseUrl ?? kind,
};
