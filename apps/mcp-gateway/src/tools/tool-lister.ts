import {
  SHOW_SURFACE,
  STOP_REQUESTED,
  type GatewayReply,
  type ListTools,
} from '@capstan/contracts';
import { Bus, SharedWork } from '@capstan/service';
import { SkillTools } from '@capstan/skills';
import { Store } from '@capstan/store';
import { traced } from '@capstan/telemetry';
import { Toolbox, withClientTools, withSearch, withStateTool } from '@capstan/tools';
import {
  Inject,
  Injectable,
  type BeforeApplicationShutdown,
  type OnModuleInit,
} from '@nestjs/common';
import { Skills } from '../skills/skills.ts';
import { SurfaceTools } from '../surfaces/surface-tools.ts';
import { Handoffs } from './handoffs.ts';
import { JobAccess } from './job-access.ts';

/** Finds a job's tools once, and records them in its journal. */
@Injectable()
export class ToolLister implements OnModuleInit, BeforeApplicationShutdown {
  readonly #listings = new SharedWork<GatewayReply>();
  readonly #shutdown = new AbortController();
  /** Each running listing's way to stop, and its job. */
  readonly #stops = new Map<AbortController, string>();

  @Inject() private readonly skills!: Skills;
  @Inject() private readonly skillTools!: SkillTools;
  @Inject() private readonly surfaceTools!: SurfaceTools;

  constructor(
    private readonly store: Store,
    private readonly toolbox: Toolbox,
    private readonly access: JobAccess,
    private readonly handoffs: Handoffs,
    private readonly bus: Bus,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.bus.listen(STOP_REQUESTED, ({ jobId }) => {
      for (const [stop, owner] of this.#stops) if (owner === jobId) stop.abort();
    });
  }

  list(request: ListTools): Promise<GatewayReply> {
    const { jobId, scope, epoch } = request.fence;
    return this.#listings.join(`${jobId}/${scope}/${epoch}/${request.key}`, () =>
      traced('list tools', () => this.#list(request)),
    );
  }

  // A listing that the shutdown spoils must not be recorded as a list of dead servers.
  beforeApplicationShutdown(): void {
    this.#shutdown.abort();
  }

  async #list({ fence, key }: ListTools): Promise<GatewayReply> {
    const [recorded, access] = await Promise.all([
      this.store.calls.find(fence.jobId, key),
      this.access.of(fence, key),
    ]);
    if (recorded) return 'finished';
    if (!access) return 'fenced';
    const stop = new AbortController();
    const signal = AbortSignal.any([this.#shutdown.signal, stop.signal]);
    this.#stops.set(stop, fence.jobId);
    try {
      const { user, threadId } = access;
      const granted = await this.toolbox.list(access.admitted, { user, threadId, signal });
      const tools = await this.handoffs.offer(granted, access);
      const { agent, clientTools, sharesState, parentTurnId } = access.turn.command;
      const offered = await this.skills.offer(tools, agent, access.admitted);
      const own = withStateTool(this.skillTools.addTo(offered), sharesState);
      const listing = withSearch(withClientTools(own, clientTools));
      const draws = listing.tools.some(({ name, client }) => name === SHOW_SURFACE && !client);
      const surfaces =
        draws && parentTurnId ? await this.surfaceTools.briefing(access.turn.threadId) : undefined;
      const result = { ...listing, surfaces };
      return await this.store.calls.recordRead(fence, { key, name: 'tools', result });
    } catch (error) {
      if (stop.signal.aborted) return 'stopped';
      throw error;
    } finally {
      this.#stops.delete(stop);
    }
  }
}
