import type { ModelResult } from '@capstan/contracts';
import { afterOverflow, ModelError, retryDelayMs, roomFor } from '@capstan/models';
import { pause } from '../attempt/pause.ts';
import { noticeEvent } from '../log/message-events.ts';
import { Dispatch } from './dispatch.ts';
import type { ModelCall, ModelPorts } from './model-ports.ts';
import { Reserver, type Reservation } from './reserver.ts';

const NOTICEABLE_WAIT_MS = 5000;

/** The path to a model. Each dispatch is reserved, made and settled as a row of its own. */
export class ModelCaller {
  readonly #ports: ModelPorts;
  readonly #reserver: Reserver;

  constructor(ports: ModelPorts) {
    this.#ports = ports;
    this.#reserver = new Reserver(ports);
  }

  async call(key: string, call: ModelCall): Promise<ModelResult> {
    const windows = new Map<string, number>();
    for (let failures = 0, overflows = 0; ;) {
      const reservation = await this.#reserver.reserve({ ...call, key, windows });
      if (!('callId' in reservation)) return reservation;
      const { choice, request } = reservation;
      const dispatch = new Dispatch(this.#ports, reservation);
      const answer = await dispatch.send(call.purpose);
      if (answer === 'late') return dispatch.settleLate();

      if (!(answer instanceof ModelError)) {
        const result = await dispatch.settleReply(answer);
        const contextWindow = windows.get(choice.name);
        const learnt = { ...dispatch.learnt, ...(contextWindow && { contextWindow }) };
        await this.#ports.lessons.add(choice.model, learnt);
        return result;
      }

      if (answer.overflow) {
        const sent = { prompt: call.prompt, room: roomFor(choice), request };
        const next = afterOverflow({ ...sent, overflow: answer.overflow, count: ++overflows });
        if ('tooLarge' in next) return dispatch.settleFailure(answer, { retrying: false }, next);
        windows.set(choice.name, next.window);
        await dispatch.settleFailure(answer, { retrying: true });
        continue;
      }
      const delayMs = retryDelayMs(answer, ++failures);
      const result = await dispatch.settleFailure(answer, { retrying: delayMs !== undefined });
      if (delayMs === undefined) return result;
      if (delayMs >= NOTICEABLE_WAIT_MS) this.#explainWait(reservation, answer, delayMs);
      await this.#wait(call, delayMs);
    }
  }

  /** Work whose time is over stops waiting, and its next claim is refused. */
  async #wait({ purpose }: ModelCall, delayMs: number): Promise<void> {
    const { attempt, time } = this.#ports;
    if (purpose === 'answer') await pause(delayMs, attempt.windingDown);
    else await time.within(attempt.windingDown, (signal) => pause(delayMs, signal));
  }

  #explainWait({ callId }: Reservation, { message }: ModelError, delayMs: number): void {
    const text = `Waiting ${Math.round(delayMs / 1000)} s before trying again. ${message}`;
    this.#ports.attempt.log.writeOnce(`wait/${callId}`, [noticeEvent({ code: 'retrying', text })]);
  }
}
