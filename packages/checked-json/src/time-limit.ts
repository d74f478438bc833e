import { createContext, Script } from 'node:vm';
import { isObject } from '@capstan/contracts';

const TIME_LIMIT_MS = 500;

const context = createContext();
const script = new Script('work()');

/**
 * Runs synchronous work whose cost a stranger's schema decides, and throws if it takes too long.
 * `vm` is no sandbox here: it is the only way to interrupt a loop or a regular expression.
 */
export function withinTimeLimit<T>(work: () => T): T {
  const began = process.threadCpuUsage();
  context.work = work;
  try {
    for (;;) {
      try {
        return script.runInContext(context, { timeout: TIME_LIMIT_MS }) as T;
      } catch (error) {
        if (!isObject(error) || error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      }
      // On a busy machine, the time may have gone on waiting for a core. That is not the schema's fault.
      const { user, system } = process.threadCpuUsage(began);
      if ((user + system) / 1000 >= TIME_LIMIT_MS / 2) throw new Error('it took too long');
    }
  } finally {
    context.work = undefined;
  }
}
