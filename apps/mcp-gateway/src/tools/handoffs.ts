import { MESSAGE_AGENT, type CallTool, type GatewayReply, type Settings } from '@capstan/contracts';
import { HopDesk } from '@capstan/handoff';
import { Bus, LOGGER, SETTINGS, type Logger } from '@capstan/service';
import { Store } from '@capstan/store';
import { Inject, Injectable } from '@nestjs/common';
import { RpcException } from '@nestjs/microservices';
import { JobAccess } from './job-access.ts';

/** Calls of `message_agent`. They run nothing, so they are decided and finished without a claim. */
@Injectable()
export class Handoffs extends HopDesk {
  constructor(
    store: Store,
    publisher: Bus,
    private readonly access: JobAccess,
    @Inject(SETTINGS) settings: Settings,
    @Inject(LOGGER) logger: Logger,
  ) {
    super({
      store,
      publisher,
      settings,
      report: (error) => logger.warn({ err: error }, 'Could not read the grants for a handoff'),
    });
  }

  async call(request: CallTool): Promise<GatewayReply> {
    const asked = await this.access.asked(request);
    if (asked.call.name !== MESSAGE_AGENT)
      throw new RpcException(`The call ${request.key} is not one of ${MESSAGE_AGENT}.`);
    return this.ask(asked, () => this.access.of(request.fence, request.key));
  }
}
