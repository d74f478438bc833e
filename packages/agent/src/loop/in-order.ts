import { MESSAGE_AGENT, SHOW_SURFACE, type ToolCall } from '@capstan/contracts';

/** What tools share: each of its `users` waits for those before it that are its `changers`. */
const SHARED = [
  { users: /^(?:sandbox|data|documents|reports)__/, changers: /^sandbox__(?:run_|write_)/ },
  { users: /^sellers__/, changers: /^sellers__negotiate$/ },
  { users: new RegExp(`^${SHOW_SURFACE}$`), changers: /^/ },
  { users: new RegExp(`^${MESSAGE_AGENT}$`), changers: /^/ },
];

/**
 * Starts the calls of one reply. They run side by side, but one that looks at the workspace waits for
 * those before it that change it: models write a script and run it in one breath, or accept a contract
 * and query under it. Handoffs keep their order too, so that it is the last ones that the cap refuses.
 */
export function startInOrder<Result>(
  calls: ToolCall[],
  start: (call: ToolCall, index: number) => Promise<Result>,
): Promise<Result>[] {
  const changes = new Map<object, Promise<unknown>>();
  return calls.map((call, index) => {
    const shared = SHARED.find(({ users }) => users.test(call.name));
    if (!shared) return start(call, index);
    const started = Promise.resolve(changes.get(shared)).then(() => start(call, index));
    if (shared.changers.test(call.name)) changes.set(shared, started);
    return started;
  });
}
