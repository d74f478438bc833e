import { z } from 'zod';
import { listBy, nameSchema, teamsSchema } from '../config/fields.ts';
import { secretSchema, type SecretFields, type Stored } from '../config/secret.ts';
import { parameterTypeSchema, parameterValueSchemas } from './query.ts';

const SSL_MODES = ['disable', 'prefer', 'require', 'verify-full'] as const;
const EXAMPLE_URL = 'postgres://user@host:5432/database';

export interface SourceAddress {
  host: string;
  port: number;
  user: string;
  database: string;
  sslMode: (typeof SSL_MODES)[number];
}

/** Takes no option but `sslmode`: the others could name files of the gateway, or another host. */
export function readSourceUrl(text: string): SourceAddress | { problem: string } {
  const malformed = { problem: `must be a URL such as ${EXAMPLE_URL}` };
  const url = URL.parse(text);
  if (!url || !/^postgres(ql)?:$/.test(url.protocol) || url.hash) return malformed;
  if (url.password || url.searchParams.has('password')) {
    return { problem: 'must not hold a password: give it as a secret' };
  }
  const { sslmode = 'prefer', ...others } = Object.fromEntries(url.searchParams);
  const sslMode = SSL_MODES.find((mode) => mode === sslmode);
  if (!sslMode || Object.keys(others).length > 0) {
    return { problem: `takes only the option sslmode, which is one of ${SSL_MODES.join(', ')}` };
  }
  const [user, database] = [url.username, url.pathname.slice(1)].map(decoded);
  const host = url.hostname.replace(/^\[(.*)]$/, '$1');
  if (!host || host.includes('%') || !user || !database) return malformed;
  return { host, port: Number(url.port || 5432), user, database, sslMode };
}

function decoded(part: string): string | undefined {
  try {
    return part.includes('%00') ? undefined : decodeURIComponent(part);
  } catch {
    return undefined;
  }
}

export const dataSourceSchema = z.strictObject({
  name: nameSchema,
  description: z.string().max(500).default(''),
  url: z
    .string()
    .max(2048)
    .superRefine((url, context) => {
      const address = readSourceUrl(url);
      if ('problem' in address) context.addIssue({ code: 'custom', message: address.problem });
    }),
  password: secretSchema,
  teams: teamsSchema,
});
export type DataSourceInput = z.input<typeof dataSourceSchema>;
export type DataSourceEntry = z.output<typeof dataSourceSchema>;
export type DataSourceConfig = Stored<DataSourceEntry, 'password'>;

export const DATA_SOURCE_SECRETS: SecretFields<DataSourceEntry> = { password: ({ url }) => url };

const queryParameterSchema = z
  .strictObject({
    name: z
      .string()
      .regex(
        /^[a-z][a-z0-9_]{0,63}$/,
        'must be 1 to 64 lowercase letters, digits or underscores, starting with a letter',
      ),
    type: parameterTypeSchema,
    description: z.string().max(500).default(''),
    /** With this the parameter may be left out. With neither this nor `optional`, it is required. */
    default: z.union([z.string(), z.number(), z.boolean()]).optional(),
    /** If it is left out and has no default, it is NULL. */
    optional: z.boolean().default(false),
  })
  .superRefine(({ type, default: value }, context) => {
    if (value === undefined || parameterValueSchemas[type].safeParse(value).success) return;
    const example = type === 'date' ? ', such as 2027-01-31' : '';
    const message = `must be of the type ${type}${example}`;
    context.addIssue({ code: 'custom', path: ['default'], message });
  });
export type QueryParameter = z.output<typeof queryParameterSchema>;

const OWN_TOOLS = ['schema', 'query', 'validate', 'explain'];

export const savedQuerySchema = z.strictObject({
  /** Its tool is `data__NAME`, which providers take up to 64 characters. */
  name: z
    .string()
    .regex(
      /^[A-Za-z0-9][\w-]{0,57}$/,
      'must be 1 to 58 letters, digits, hyphens or underscores, starting with a letter or digit',
    )
    .refine((name) => !OWN_TOOLS.includes(name), "is the name of one of Capstan's own data tools"),
  description: z.string().trim().min(1, 'must tell a model what the query answers').max(1000),
  sql: z.string().min(1).max(20_000),
  /** Without one, it runs over the shared datasets. */
  source: nameSchema.optional(),
  parameters: listBy('name', queryParameterSchema).refine(
    (parameters) => parameters.length <= 32,
    'must be no more than 32',
  ),
  teams: teamsSchema,
});
export type SavedQueryConfig = z.output<typeof savedQuerySchema>;

export function savedQueryProblems(catalogue: {
  dataSources: DataSourceConfig[];
  savedQueries: SavedQueryConfig[];
}): string[] {
  const sources = new Set(catalogue.dataSources.map(({ name }) => name));
  return catalogue.savedQueries
    .filter(({ source }) => source !== undefined && !sources.has(source))
    .map(({ name, source }) => `Saved query "${name}" needs a data source named "${source}".`);
}
