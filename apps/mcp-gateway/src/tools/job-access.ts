import {
  effectivePermissions,
  isOpenTo,
  ROOT_SCOPE,
  tryScope,
  type PlanStep,
  type ToolCall,
  type ToolListing,
  type TryInput,
  type User,
} from '@capstan/contracts';
import { Store, type Fence } from '@capstan/store';
import type { ToolAccess } from '@capstan/tools';
import { Injectable } from '@nestjs/common';
import { ServerDirectory } from '../servers/server-directory.ts';

export interface Access {
  user: User;
  threadId?: string;
  /** With the grants that the job was admitted with. They bound what it is offered. */
  admitted: ToolAccess;
  /** With the grants that its agent has now. They bound what may run. */
  current: ToolAccess;
  skipsApprovals: boolean;
  /** Those of the earlier tries of the caller's step, from the first on. */
  earlierScopes: string[];
}

export interface JobCall {
  fence: Fence;
  key: string;
  call: ToolCall;
  /** What the caller was offered, which authorizes nothing. */
  listing: ToolListing;
  /** What the job may do now. Read it anew for each request. */
  access: Access;
}

interface Place {
  step?: PlanStep;
  earlierScopes: string[];
}

/** Rebuilds what a job's scope may do from the store. No request says anything about permissions. */
@Injectable()
export class JobAccess {
  constructor(
    private readonly store: Store,
    private readonly servers: ServerDirectory,
  ) {}

  async of({ jobId, scope }: Fence): Promise<Access | undefined> {
    const [turn, catalogue, place] = await Promise.all([
      this.store.turns.load(jobId),
      this.store.catalogue.read(),
      this.#placeOf(jobId, scope),
    ]);
    if (!turn || !place) return undefined;
    const { step, earlierScopes } = place;
    const { command, user } = turn;
    const agent = catalogue.agents.find(({ name }) => name === command.agent.name);
    const permissions = effectivePermissions(command.permissions, await this.store.rights.of(user));
    const shared = {
      permissions,
      servers: this.servers.openTo(user, catalogue),
      interactive: command.interactive,
      step: step && { kind: step.kind, isRetry: earlierScopes.length > 0 },
    };
    return {
      user,
      threadId: turn.threadId,
      admitted: { ...shared, grants: command.agent.tools },
      current: { ...shared, grants: agent && isOpenTo(agent, user) ? agent.tools : [] },
      skipsApprovals: command.skipApprovals && permissions.includes('approvals.skip'),
      earlierScopes,
    };
  }

  /** Undefined for a scope that is neither the job's own nor that of a try. */
  async #placeOf(jobId: string, scope: string): Promise<Place | undefined> {
    if (scope === ROOT_SCOPE) return { earlierScopes: [] };
    const row = await this.store.calls.find(jobId, `${scope}/input`);
    if (!row?.result) return undefined;
    const { step } = row.result as TryInput;
    const earlierScopes = Array.from({ length: Number(scope.split('/').at(-1)) - 1 }, (_, index) =>
      tryScope({ stepId: step.id, number: index + 1 }),
    );
    return { step, earlierScopes };
  }
}
