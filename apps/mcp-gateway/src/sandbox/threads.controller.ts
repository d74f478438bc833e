import { GONE_THREADS } from '@capstan/contracts';
import { Store } from '@capstan/store';
import { Controller } from '@nestjs/common';
import { MessagePattern, Payload } from '@nestjs/microservices';

@Controller()
export class ThreadsController {
  constructor(private readonly store: Store) {}

  @MessagePattern(GONE_THREADS.subject)
  gone(@Payload({ schema: GONE_THREADS.payload }) threadIds: string[]): Promise<string[]> {
    return this.store.files.goneThreads(threadIds);
  }
}
