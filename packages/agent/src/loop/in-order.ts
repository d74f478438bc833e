import { MESSAGE_AGENT, type ToolCall } from '@capstan/contracts';

const WRITES_FILES = /^sandbox__(?:run_|write_)/;
const READS_FILES = /^(?:sandbox|data|documents|reports)__/;

/**
 * Starts the calls of one reply. They run side by side, but one that looks at the workspace waits for
 * those before it that change it: models write a script and run it in one breath. Handoffs keep their
 * order too, so that it is the last ones that the cap refuses.
 */
export function startInOrder<Result>(
  calls: ToolCall[],
  start: (call: ToolCall, index: number) => Promise<Result>,
): Promise<Result>[] {
  let written: Promise<unknown> = Promise.resolve();
  let handedOff: Promise<unknown> = Promise.resolve();
  return calls.map((call, index) => {
    if (call.name === MESSAGE_AGENT) {
      const asked = handedOff.then(() => start(call, index));
      handedOff = asked;
      return asked;
    }
    if (!READS_FILES.test(call.name)) return start(call, index);
    const started = written.then(() => start(call, index));
    if (WRITES_FILES.test(call.name)) written = started;
    return started;
  });
}
