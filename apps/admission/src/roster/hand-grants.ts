import type { Agent, User } from '@capstan/contracts';
import { grantProblem } from '@capstan/roster';
import { Store } from '@capstan/store';
import { Injectable } from '@nestjs/common';
import { found, invalid } from '../http/problem.ts';

type Holder = Pick<Agent, 'id' | 'name' | 'url' | 'handsTo'>;

/** Whom an agent may hand work to. The list is kept in the agent, beside its grants of tools. */
@Injectable()
export class HandGrants {
  constructor(private readonly store: Store) {}

  async grant(caller: User, holderId: string, id: string): Promise<void> {
    const exists = (await this.store.agents.find(id)) !== undefined;
    const holder = await this.#edit(caller, holderId, (agent) => {
      const problem = grantProblem(agent, { id, exists });
      if (problem) throw invalid(problem);
      return [...new Set([...agent.handsTo, id])];
    });
    found(holder, 'agent');
  }

  /** Checks nothing: what is wanted is that there be no such grant, whatever has become of either. */
  async revoke(caller: User, holderId: string, id: string): Promise<void> {
    await this.#edit(caller, holderId, ({ handsTo }) => handsTo.filter((other) => other !== id));
  }

  /** Returns the holder as it was, if there is one. */
  async #edit(
    caller: User,
    holderId: string,
    handsToOf: (holder: Holder) => string[],
  ): Promise<Holder | undefined> {
    const personal = await this.store.personalAgents.find(holderId);
    if (personal) {
      const change = { handsTo: handsToOf(personal) };
      const { outcome } = await this.store.personalAgents.change(personal, change, caller.id);
      return outcome === 'stale' ? this.#edit(caller, holderId, handsToOf) : personal;
    }
    let holder: Holder | undefined;
    await this.store.catalogue.update(({ agents }) => {
      const entry = agents.find(({ name }) => name === holderId);
      holder = entry && { ...entry, id: holderId };
      return entry && holder ? { agents: [{ ...entry, handsTo: handsToOf(holder) }] } : {};
    }, caller.id);
    return holder;
  }
}
