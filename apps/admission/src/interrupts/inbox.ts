import type { Answer, Interrupt, InterruptQuery, Page, User } from '@capstan/contracts';
import { Store } from '@capstan/store';
import { Injectable } from '@nestjs/common';
import { found, invalid, ProblemError } from '../http/problem.ts';
import { LegStarter } from '../turns/leg-starter.ts';
import { readAnswer } from './read-answer.ts';

const CONFLICTS = {
  lapsed: 'It is too late to answer this: it has expired, or its turn has ended.',
  already_answered:
    'This already has another answer. Only the denial of a tool call can be reversed.',
};

/** What waits for a person. Nobody else can see or answer it, not even an administrator. */
@Injectable()
export class Inbox {
  constructor(
    private readonly store: Store,
    private readonly starter: LegStarter,
  ) {}

  async own(caller: User, id: string): Promise<Interrupt> {
    return found(await this.store.interrupts.find(caller.id, id), 'interrupt');
  }

  async list(caller: User, query: InterruptQuery): Promise<Page<Interrupt>> {
    const page = await this.store.interrupts.list(caller.id, query);
    if (page.items.length > 0) return page;
    const { turnId, threadId } = query;
    if (turnId !== undefined && !(await this.store.callJobs.belongsTo(caller.id, turnId))) {
      found(await this.store.turns.find(caller.id, turnId), 'turn');
    }
    if (threadId !== undefined) found(await this.store.threads.find(caller.id, threadId), 'thread');
    return page;
  }

  async answer(caller: User, id: string, answer: Answer): Promise<Interrupt> {
    const interrupt = await this.own(caller, id);
    const reply = readAnswer(interrupt, answer);
    if ('fault' in reply) throw invalid(reply.fault);
    const outcome = await this.store.interrupts.answer(id, reply);
    if (outcome !== 'answered') throw new ProblemError(409, outcome, CONFLICTS[outcome]);
    await this.starter.startIfUnattended(interrupt.turnId);
    return this.own(caller, id);
  }
}
