import {
  allowanceQuerySchema,
  pageQuerySchema,
  spendQuerySchema,
  type Allowance,
  type AllowanceQuery,
  type CapStanding,
  type Page,
  type PageQuery,
  type SpendQuery,
  type SpendTotal,
  type TurnCost,
  type User,
} from '@capstan/contracts';
import { Store } from '@capstan/store';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { Caller, Requires } from '../access/requires.ts';
import { Allowances } from './allowances.ts';
import { TurnCosts } from './turn-costs.ts';

@Controller()
export class SpendingController {
  constructor(
    private readonly store: Store,
    private readonly allowances: Allowances,
    private readonly costs: TurnCosts,
  ) {}

  @Get('turns/:id/cost')
  @Requires('chat')
  cost(@Caller() caller: User, @Param('id') id: string): Promise<TurnCost> {
    return this.costs.of(caller, id);
  }

  @Get('me/allowances')
  @Requires('chat')
  own(
    @Caller() caller: User,
    @Query({ schema: allowanceQuerySchema }) query: AllowanceQuery,
  ): Promise<Page<Allowance>> {
    return this.allowances.of(caller, query);
  }

  @Get('spend')
  @Requires('spend.read')
  totals(@Query({ schema: spendQuerySchema }) query: SpendQuery): Promise<Page<SpendTotal>> {
    return this.store.spendTotals.list(query);
  }

  @Get('spend/caps')
  @Requires('spend.read')
  caps(@Query({ schema: pageQuerySchema }) page: PageQuery): Promise<Page<CapStanding>> {
    return this.allowances.byCap(page);
  }
}
