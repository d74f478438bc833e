import { randomBytes } from 'node:crypto';
import {
  callbackQuerySchema,
  mcpServerSchema,
  type CallbackOutcome,
  type ConfigInput,
  type ConnectionStatus,
  type ListedTool,
  type McpServerConfig,
  type ToolListing,
  type User,
} from '@capstan/contracts';
import { Secrets } from '@capstan/service';
import { migrate, Store } from '@capstan/store';
import { consentAs, createDatabase, sql } from '@capstan/testkit';
import { Toolbox } from '@capstan/tools';
import { afterAll } from 'vitest';
import { ConnectionKeeper } from '../connection-keeper.ts';
import { ServerAccounts } from '../server-accounts.ts';

export const ORIGIN = 'http://127.0.0.1:1';
const BROWSER = 'their-browser';

export type Entry = Partial<NonNullable<ConfigInput['mcpServers']>[number]>;

const signal = new AbortController().signal;

/** One replica of the gateway: its real client and accounts, on a real database. */
export class Gateway {
  readonly secrets = new Secrets('the key of these tests', {});
  readonly store: Store;
  readonly accounts: ServerAccounts;
  readonly keeper: ConnectionKeeper;
  readonly #toolbox: Toolbox;

  constructor(readonly databaseUrl: string) {
    this.store = new Store(databaseUrl, 'tests');
    const context = { store: this.store, secrets: this.secrets, logger: console, origin: ORIGIN };
    this.accounts = new ServerAccounts(context);
    this.keeper = new ConnectionKeeper(context);
    this.#toolbox = new Toolbox({ accounts: this.accounts });
  }

  user(): Promise<User> {
    return this.store.users.create({ name: 'User', role: 'editor' });
  }

  /** Stores a server's entry. */
  async configure(entry: Entry): Promise<McpServerConfig> {
    const name = `server${randomBytes(4).toString('hex')}`;
    const { token, clientSecret, ...rest } = mcpServerSchema.parse({ name, ...entry });
    const server = {
      ...rest,
      token: token ? this.secrets.seal(token) : undefined,
      clientSecret: clientSecret ? this.secrets.seal(clientSecret) : undefined,
    };
    await this.store.catalogue.update(() => ({ mcpServers: [server] }));
    return server;
  }

  /** The URL that the user's browser is sent to. */
  async begin(server: McpServerConfig, user: User): Promise<string> {
    const reply = await this.keeper.beginAuthorization(server, user, BROWSER);
    if (reply.outcome !== 'done') throw new Error(reply.detail);
    return reply.value;
  }

  finish(
    server: McpServerConfig,
    user: User,
    callback: URL,
    browser = BROWSER,
  ): Promise<CallbackOutcome> {
    const query = callbackQuerySchema.parse(Object.fromEntries(callback.searchParams));
    return this.keeper.finishAuthorization(server, user, browser, query);
  }

  async connect(server: McpServerConfig, user: User, subject = user.id): Promise<CallbackOutcome> {
    return this.finish(server, user, await consentAs(subject, await this.begin(server, user)));
  }

  list(server: McpServerConfig, user: User): Promise<ToolListing> {
    return this.#toolbox.list(
      {
        grants: ['ext__*'],
        permissions: ['chat', 'tools.change'],
        servers: [server],
        interactive: false,
      },
      { user, signal },
    );
  }

  /** Calls a tool without listing it first. The status and the text are what the model gets. */
  async call(server: McpServerConfig, user: User, name = 'act'): Promise<string> {
    const tool: ListedTool = {
      name: `ext__${server.name}__${name}`,
      description: '',
      inputSchema: { type: 'object' },
      hints: {},
      upstream: { server: server.name, name },
    };
    const idempotencyKey = randomBytes(8).toString('hex');
    const context = { user, signal, servers: [server], idempotencyKey, interactive: false };
    const outcome = await this.#toolbox.call(tool, {}, { ...context, permissions: [] });
    return 'text' in outcome ? `${outcome.status}: ${outcome.text}` : 'parked';
  }

  async status(server: McpServerConfig, user: User): Promise<ConnectionStatus> {
    await this.accounts.settled(server, user);
    return (await this.keeper.describe(server, user)).status;
  }

  /** What the audit trail says of a server's connections. */
  async trail({ name }: McpServerConfig): Promise<unknown[]> {
    const rows = await this.sql(
      `SELECT concat_ws(' ', action, outcome) AS line FROM audit_entries
       WHERE subject = $1 AND action LIKE 'connection.%' ORDER BY id`,
      [name],
    );
    return rows.map((row) => row.line);
  }

  sql(statement: string, values?: unknown[]): Promise<Record<string, unknown>[]> {
    return sql(this.databaseUrl, statement, values);
  }

  async close(): Promise<void> {
    await this.#toolbox.close();
    await this.accounts.idle();
    await this.store.close();
  }
}

/** Two replicas, on a database of the test file's own. */
export async function useGateways(): Promise<[Gateway, Gateway]> {
  const database = await createDatabase();
  await migrate(database.url);
  const replicas: [Gateway, Gateway] = [new Gateway(database.url), new Gateway(database.url)];
  afterAll(async () => {
    await Promise.all(replicas.map((replica) => replica.close()));
    await database.drop();
  });
  return replicas;
}
