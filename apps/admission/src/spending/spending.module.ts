import { Module } from '@nestjs/common';
import { TurnsModule } from '../turns/turns.module.ts';
import { Allowances } from './allowances.ts';
import { SpendingController } from './spending.controller.ts';
import { TurnCosts } from './turn-costs.ts';

@Module({
  imports: [TurnsModule],
  controllers: [SpendingController],
  providers: [Allowances, TurnCosts],
})
export class SpendingModule {}
