import type { Allowance, Page } from '@capstan/contracts';
import type { PageOptions } from './paging.ts';
import type { Transport } from './transport.ts';

export type { Allowance, BudgetRequest, LoweredBudget } from '@capstan/contracts';

/** What has been spent, and what is left. Caps are added and changed with `applyConfig`. */
export class Spending {
  readonly #http: Transport;

  constructor(http: Transport) {
    this.#http = http;
  }

  /** The caps that bind the caller: with that agent, or else with any that is open to them. */
  allowances(options?: { agent?: string } & PageOptions): Promise<Page<Allowance>> {
    return this.#http.list('/me/allowances', options);
  }
}
