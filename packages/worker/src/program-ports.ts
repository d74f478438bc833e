import { answerSeconds, quotaBytes, type Settings } from '@capstan/contracts';
import type { OpenOptions } from '@capstan/journal';
import { Bus, Secrets, SETTINGS } from '@capstan/service';
import { Store } from '@capstan/store';
import { Inject, Injectable } from '@nestjs/common';

/** What the journal of a turn or a try reaches the world through. */
@Injectable()
export class ProgramPorts {
  readonly options: OpenOptions;

  constructor(store: Store, bus: Bus, secrets: Secrets, @Inject(SETTINGS) settings: Settings) {
    this.options = {
      store,
      gateway: bus,
      reveal: (secret) => secrets.reveal(secret),
      answerSeconds: answerSeconds(settings),
      quotaBytes: quotaBytes(settings),
    };
  }
}
