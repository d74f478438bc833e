import { envelop, SCHEDULED_RUN_WORKFLOW, TURNS_QUEUE } from '@capstan/contracts';
import {
  ScheduleNotFoundError,
  type Client,
  type ScheduleHandle,
  type ScheduleSpec,
} from '@temporalio/client';

// The namespace may hold the schedules of other applications.
const PREFIX = 'capstan/schedule/';
const CALL_TIMEOUT_MS = 10_000;

export interface Copy {
  id: string;
  paused: boolean;
}

/** The copies of schedules that Temporal holds. A copy only rings: the row says whether a run is due. */
export class TemporalSchedules {
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
  }

  async write({ id, paused }: Copy, spec: ScheduleSpec): Promise<void> {
    const options = {
      spec,
      state: { paused },
      action: {
        type: 'startWorkflow' as const,
        workflowType: SCHEDULED_RUN_WORKFLOW,
        workflowId: `schedule/${id}`,
        taskQueue: TURNS_QUEUE,
        args: [envelop({ scheduleId: id })],
        // So that an alarm which is stuck cannot hold up those behind it for good.
        workflowExecutionTimeout: '10m' as const,
      },
      // A workflow only begins a run. The store skips one that overlaps, and puts that on record.
      policies: { overlap: 'BUFFER_ONE' as const, catchupWindow: '1m' as const },
    };
    if (await this.#ifPresent(id, (handle) => handle.update(() => options))) return;
    await this.#inTime(() => this.#client.schedule.create({ ...options, scheduleId: PREFIX + id }));
  }

  /** Rings now, unless an alarm is waiting for a worker already. */
  async ring(id: string): Promise<void> {
    await this.#ifPresent(id, (handle) => handle.trigger('SKIP'));
  }

  async remove(id: string): Promise<void> {
    await this.#ifPresent(id, (handle) => handle.delete());
  }

  /** It may lag a little behind the writes. */
  list(): Promise<Copy[]> {
    return this.#inTime(async () => {
      const all = await Array.fromAsync(this.#client.schedule.list());
      return all
        .filter(({ scheduleId }) => scheduleId.startsWith(PREFIX))
        .map(({ scheduleId, state }) => ({
          id: scheduleId.slice(PREFIX.length),
          paused: state.paused,
        }));
    });
  }

  async #ifPresent(id: string, act: (handle: ScheduleHandle) => Promise<void>): Promise<boolean> {
    try {
      await this.#inTime(() => act(this.#client.schedule.getHandle(PREFIX + id)));
      return true;
    } catch (error) {
      if (error instanceof ScheduleNotFoundError) return false;
      throw error;
    }
  }

  #inTime<T>(call: () => Promise<T>): Promise<T> {
    return this.#client.withDeadline(Date.now() + CALL_TIMEOUT_MS, call);
  }
}
