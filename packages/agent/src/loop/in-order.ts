import type { ToolCall } from '@capstan/contracts';

const WRITES_FILES = /^sandbox__(?:run_|write_)/;
const READS_FILES = /^(?:sandbox|data|documents|reports)__/;

/**
 * Starts the calls of one reply. They run side by side, but one that looks at the workspace waits for
 * those before it that change it: models write a script and run it in one breath.
 */
export function startInOrder<Result>(
  calls: ToolCall[],
  start: (call: ToolCall, index: number) => Promise<Result>,
): Promise<Result>[] {
  let written: Promise<unknown> = Promise.resolve();
  return calls.map((call, index) => {
    if (!READS_FILES.test(call.name)) return start(call, index);
    const started = written.then(() => start(call, index));
    if (WRITES_FILES.test(call.name)) written = started;
    return started;
  });
}
