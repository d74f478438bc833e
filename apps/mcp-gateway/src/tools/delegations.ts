import { delegationKey, type CallTool, type GatewayReply } from '@capstan/contracts';
import { Store } from '@capstan/store';
import { decide, planDelegation } from '@capstan/tools';
import { Injectable } from '@nestjs/common';
import { JobAccess } from './job-access.ts';

/** Decides a call of `sandbox__delegate`, and records either its refusal or its sub-agent's tools. */
@Injectable()
export class Delegations {
  constructor(
    private readonly store: Store,
    private readonly access: JobAccess,
  ) {}

  async clear(request: CallTool): Promise<GatewayReply> {
    const { calls, toolCalls } = this.store;
    const { fence, key } = request;
    if (await calls.find(fence.jobId, delegationKey(key))) return 'finished';
    const jobCall = await this.access.callOf(request);
    if (!jobCall) return 'fenced';

    const { call, listing, access } = jobCall;
    const refuse = (cause: string, text: string): Promise<GatewayReply> =>
      toolCalls.refuse(fence, { ...call, key, cause, text });
    const decision = decide(call, listing, access.current);
    if (decision.verdict === 'refuse') return refuse(decision.cause, decision.reason);
    const result = planDelegation(decision.args, listing, access.current);
    if ('fault' in result) return refuse('invalid_arguments', result.fault);
    return calls.recordRead(fence, { key: delegationKey(key), name: 'tools', result });
  }
}
