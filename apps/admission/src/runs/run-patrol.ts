import { Chores } from '@capstan/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { RunStarter } from './run-starter.ts';

const PASS_MS = 1000;

@Injectable()
export class RunPatrol implements OnApplicationBootstrap {
  constructor(
    private readonly chores: Chores,
    private readonly starter: RunStarter,
  ) {}

  onApplicationBootstrap(): void {
    this.chores.every(PASS_MS, 'look after the open runs', () => this.starter.moveOn());
  }
}
