import { mcpServerSchema, type ListedTool, type ToolListing, type User } from '@capstan/contracts';
import { startMcpServer } from '@capstan/testkit';
import { onTestFinished, vi, type Mock } from 'vitest';
import { Toolbox, type Accounts, type UpstreamServer } from '../index.ts';
import { plainAccounts } from './accounts.ts';

type CallOptions = Partial<Parameters<Toolbox['call']>[2]> &
  Partial<Pick<ListedTool, 'hints' | 'inputSchema'>> & { args?: Record<string, unknown> };

type Spies = Record<`${keyof Accounts}`, Mock>;

interface Rig {
  toolbox: Toolbox;
  config: UpstreamServer;
  accounts: Spies;
  list: (user?: User) => Promise<ToolListing>;
  call: (name: string, options?: CallOptions) => ReturnType<Toolbox['call']>;
}

export function person(id: string): User {
  return { id, kind: 'person' } as User;
}

export const serve: typeof startMcpServer = async (tools, options) => {
  const server = await startMcpServer(tools, options);
  onTestFinished(server.close);
  return server;
};

/** A toolbox for one test, with one server, named `crm`. */
export function connect(
  url: string,
  settings: Partial<UpstreamServer> = {},
  cacheSeconds = 0,
): Rig {
  const accounts = vi.mockObject({ ...plainAccounts }, { spy: true }) as Spies;
  const toolbox = new Toolbox({ accounts, cacheSeconds });
  onTestFinished(() => toolbox.close());
  const config = { ...mcpServerSchema.parse({ name: 'crm', url }), ...settings } as UpstreamServer;
  const caller = { user: person('user-1'), signal: new AbortController().signal };
  const shared = { servers: [config], interactive: true };
  return {
    toolbox,
    config,
    accounts,
    list: (user = caller.user) =>
      toolbox.list(
        { ...shared, grants: ['ext__*'], permissions: ['chat', 'tools.change'] },
        { ...caller, user },
      ),
    call: (name, { args = {}, hints = {}, inputSchema = {}, ...context } = {}) =>
      toolbox.call(
        { name, description: '', inputSchema, hints, upstream: { server: 'crm', name } },
        args,
        {
          ...caller,
          ...shared,
          permissions: [],
          idempotencyKey: 'turn/model/1/tool/0',
          ...context,
        },
      ),
  };
}
