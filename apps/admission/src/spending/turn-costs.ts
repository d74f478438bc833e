import type { TurnCost, User } from '@capstan/contracts';
import { reconcile } from '@capstan/models';
import { Store } from '@capstan/store';
import { Injectable } from '@nestjs/common';
import { found } from '../http/problem.ts';
import { TurnReader } from '../turns/turn-reader.ts';
import { gaugesOf } from './gauges.ts';

@Injectable()
export class TurnCosts {
  constructor(
    private readonly store: Store,
    private readonly turns: TurnReader,
  ) {}

  async of(caller: User, id: string): Promise<TurnCost> {
    // In this order, a turn that has ended has its whole ledger, and no row is ahead of its grant.
    const turn = await this.turns.own(caller, id);
    const ledger = await this.store.calls.ledger(turn.id);
    const limits = found(await this.store.turnLimits.find(turn.id), 'turn');
    return {
      turn,
      gauges: gaugesOf(limits, ledger),
      shared: await this.store.turnLimits.shared(turn.id),
      unpricedOnly: limits.unpricedOnly,
      economizing: limits.economizing,
      requests: await this.store.turnLimits.requests(turn.id),
      ledger: ledger.map(({ price: _price, rawUsage: _rawUsage, ...call }) => call),
      reconciliation: reconcile(ledger),
    };
  }
}
