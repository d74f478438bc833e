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
  context.work = work;
  try {
    return script.runInContext(context, { timeout: TIME_LIMIT_MS }) as T;
  } catch (error) {
    const timedOut = isObject(error) && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw timedOut ? new Error('it took too long') : error;
  } finally {
    context.work = undefined;
  }
}
