import {
  CALL_TOOL,
  CLEAR_DELEGATION,
  HAND_OFF,
  LIST_TOOLS,
  type CallTool,
  type GatewayReply,
  type ListTools,
} from '@capstan/contracts';
import { within } from '@capstan/service';
import { Controller } from '@nestjs/common';
import { MessagePattern, Payload } from '@nestjs/microservices';
import { Delegations } from './delegations.ts';
import { Handoffs } from './handoffs.ts';
import { ToolCaller } from './tool-caller.ts';
import { ToolLister } from './tool-lister.ts';

// Callers ask again after each reply, so a request never outlives a lease.
const REPLY_WITHIN_MS = 1000;

@Controller()
export class ToolsController {
  constructor(
    private readonly lister: ToolLister,
    private readonly caller: ToolCaller,
    private readonly delegations: Delegations,
    private readonly handoffs: Handoffs,
  ) {}

  @MessagePattern(LIST_TOOLS.subject)
  list(@Payload({ schema: LIST_TOOLS.payload }) request: ListTools): Promise<GatewayReply> {
    return within(REPLY_WITHIN_MS, this.lister.list(request), 'running');
  }

  @MessagePattern(CALL_TOOL.subject)
  call(@Payload({ schema: CALL_TOOL.payload }) request: CallTool): Promise<GatewayReply> {
    return within(REPLY_WITHIN_MS, this.caller.call(request), 'running');
  }

  @MessagePattern(CLEAR_DELEGATION.subject)
  delegate(
    @Payload({ schema: CLEAR_DELEGATION.payload }) request: CallTool,
  ): Promise<GatewayReply> {
    return within(REPLY_WITHIN_MS, this.delegations.clear(request), 'running');
  }

  @MessagePattern(HAND_OFF.subject)
  handOff(@Payload({ schema: HAND_OFF.payload }) request: CallTool): Promise<GatewayReply> {
    return within(REPLY_WITHIN_MS, this.handoffs.call(request), 'running');
  }
}
