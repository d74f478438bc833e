import { ROOT_SCOPE, type ToolCall } from '@capstan/contracts';
import type { Branch } from '../attempt/attempt.ts';

/** Opens and closes a sub-agent's run in the log, from whatever state earlier attempts left it in. */
export class SubagentRun {
  readonly #attempt: Branch;
  readonly #runId: string;
  #isOpen: boolean;

  constructor(attempt: Branch, runId: string, leftOpen: string[]) {
    this.#attempt = attempt;
    this.#runId = runId;
    this.#isOpen = leftOpen.includes(runId);
  }

  /** All that `work` writes has landed when this settles. */
  async during<Result>(call: ToolCall, work: (branch: Branch) => Promise<Result>): Promise<Result> {
    const { log, fence } = this.#attempt;
    if (!this.#isOpen) {
      log.write({
        type: 'SUBAGENT_STARTED',
        subagentRunId: this.#runId,
        name: call.name,
        parentToolCallId: call.id,
        parentSubagentRunId: fence.scope === ROOT_SCOPE ? undefined : fence.scope,
      });
      this.#isOpen = true;
    }
    await log.flush();
    const branch = this.#attempt.branch(this.#runId);
    try {
      return await work(branch);
    } finally {
      await branch.log.flush();
    }
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#attempt.log.write({ type: 'SUBAGENT_FINISHED', subagentRunId: this.#runId });
    this.#isOpen = false;
  }
}
