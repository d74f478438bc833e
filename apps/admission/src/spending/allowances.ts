import {
  EACH,
  isOpenTo,
  type Allowance,
  type AllowanceQuery,
  type CapStanding,
  type Page,
  type PageQuery,
  type User,
} from '@capstan/contracts';
import { pageOfList, Store } from '@capstan/store';
import { Injectable } from '@nestjs/common';
import { ProblemError } from '../http/problem.ts';

const NEAREST_SHOWN = 5;

@Injectable()
export class Allowances {
  constructor(private readonly store: Store) {}

  async of(caller: User, { agent, ...page }: AllowanceQuery): Promise<Page<Allowance>> {
    const { agents, spendCaps } = await this.store.catalogue.read();
    const open = agents.filter((one) => isOpenTo(one, caller)).map(({ name }) => name);
    if (agent && !open.includes(agent)) {
      throw new ProblemError(400, 'unknown_agent', `There is no agent named "${agent}".`);
    }
    // Any one agent brings up the caps that name none.
    const capped = new Set(spendCaps.map((cap) => cap.agent));
    const telling = open.filter((name, at) => at === 0 || capped.has(name) || capped.has(EACH));
    return pageOfList(await this.store.standings.ofUser(caller, agent ? [agent] : telling), page);
  }

  async byCap(page: PageQuery): Promise<Page<CapStanding>> {
    const { spendCaps } = await this.store.catalogue.read();
    const all = await this.store.standings.ofAll(NEAREST_SHOWN);
    const users = await this.store.users.known(spendCaps.flatMap(({ user }) => user ?? []));
    const standings = spendCaps.map((cap) => ({
      cap,
      userName: users.find(({ id }) => id === cap.user)?.name ?? null,
      allowances: all.filter((allowance) => allowance.cap === cap.name),
    }));
    return pageOfList(standings, page);
  }
}
