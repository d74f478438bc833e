import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CapstanError } from '@capstan/client';
import type { Interrupt } from '@capstan/contracts';
import {
  failure,
  type Caller,
  type ServedCall,
  type ServedTool,
  type ToolResult,
} from '../served-tool.ts';
import { Asker, COME_BACK, type AskerOptions, type Round } from './asker.ts';
import { leftCalls } from './left-calls.ts';
import type { RollCall } from './roll-call.ts';

const RECHECK_MS = 100;

/** Work that outlives the request which began it: a turn, or one call of a built-in. */
export interface Job {
  /** Makes a place for the work, and does none of it. Returns the place's id, or why there is none. */
  prepare(call: ServedCall): Promise<string | ToolResult>;
  /** Returns the job's id. A repeat with the same key finds the same job. */
  start(placeId: string, key: string, call: ServedCall): Promise<string>;
  /** Resolves once the job has ended or waits for a person. Safe to repeat. */
  advance(jobId: string, call: ServedCall): Promise<ToolResult | 'parked'>;
  /** The other jobs that it waits for, and that may ask the person in its place. */
  dependsOn?(jobId: string): Promise<string[]>;
  cancel(jobId: string): Promise<void>;
}

export interface JobToolOptions extends AskerOptions {
  rollCall: RollCall;
  /** How long a result is kept for a client that has yet to come back for it. */
  keepSeconds: number;
}

/** Serves a job as a tool. A client that comes back, in a new round or a new call, finds the same job. */
export function jobTool(job: Job, caller: Caller, options: JobToolOptions): ServedTool {
  const { rollCall, keepSeconds } = options;
  const { awaited } = options.store.callJobs;
  const userId = caller.me.id;

  /** The call is on record before any of its work is done, so no crash can hide that work from a repeat. */
  async function begin(call: ServedCall): ReturnType<ServedTool> {
    const placeId = await job.prepare(call);
    if (typeof placeId !== 'string') return placeId;
    const id = randomUUID();
    call.whenOver(rollCall.vouchFor(id));
    await awaited.add({ id, placeId, userId, digest: call.digest }, keepSeconds);
    return enter(id, placeId, call);
  }

  async function enter(callId: string, placeId: string, call: ServedCall): ReturnType<ServedTool> {
    try {
      const jobId = await job.start(placeId, callId, call);
      return await attend({ callId, jobId, asked: {}, passed: [] }, call);
    } catch (error) {
      if (error instanceof CapstanError && [404, 410].includes(error.status)) {
        await awaited.remove(callId);
        return failure('The thread of this call has been deleted. Call again to start anew.');
      }
      await awaited.setAttended(callId, false);
      throw error;
    }
  }

  async function openFor(jobId: string): Promise<Interrupt[]> {
    const jobIds = [jobId, ...((await job.dependsOn?.(jobId)) ?? [])];
    return (await Promise.all(jobIds.map((id) => options.store.interrupts.open(id)))).flat();
  }

  async function attend(round: Round, call: ServedCall): ReturnType<ServedTool> {
    const { callId, jobId } = round;
    const asker = new Asker(options, caller, call, round, () => openFor(jobId));
    await asker.hear();
    for (; !call.signal.aborted; await sleep(RECHECK_MS)) {
      const result = await job.advance(jobId, call).catch((error: unknown) => {
        if (!call.signal.aborted) throw error;
      });
      if (!result) break;
      if (result !== 'parked') return deliver(callId, result, call);
      await awaited.setAttended(callId, false);
      const open = await asker.open();
      if (open.length > 0) return asker.ask(open);
    }
    // Clients also cancel when they tire of waiting, which must not void what a person is reading.
    if ((await call.isCancelled()) && (await asker.open()).length === 0) {
      await job.cancel(jobId);
      await awaited.remove(callId);
      return failure('The call was cancelled.');
    }
    await awaited.setAttended(callId, false);
    return failure(`The call is still in progress. ${COME_BACK}`);
  }

  /** The record outlasts the sending. Being attended keeps a quick client's next call from joining it. */
  async function deliver(id: string, result: ToolResult, call: ServedCall): Promise<ToolResult> {
    await awaited.setAttended(id, true);
    call.whenOver((isSent) => (isSent ? awaited.remove(id) : awaited.setAttended(id, false)));
    return result;
  }

  return async function serve(call): ReturnType<ServedTool> {
    if (call.state) return attend(JSON.parse(call.state) as Round, call);
    const left = await leftCalls(options, userId, call.digest);
    const joined = left.length > 0 && (await awaited.join(left, keepSeconds));
    return joined ? enter(joined.id, joined.placeId, call) : begin(call);
  };
}
