import {
  effectivePermissions,
  reportTaskSchema,
  WORK_ON_REPORT,
  WORK_ON_REPORT_MS,
  type Parcel,
  type ReportRequest,
  type ReportTask,
} from '@capstan/contracts';
import { pack, ReportEditor, ReportRunner, unpack } from '@capstan/reports';
import { Store } from '@capstan/store';
import type { Principal } from '@capstan/tools';
import { Controller } from '@nestjs/common';
import { MessagePattern, Payload, RpcException } from '@nestjs/microservices';

// Work ends while its caller still waits to hear that it has.
const REPLY_MS = 5000;

@Controller()
export class ReportsController {
  constructor(
    private readonly store: Store,
    private readonly editor: ReportEditor,
    private readonly runner: ReportRunner,
  ) {}

  @MessagePattern(WORK_ON_REPORT.subject)
  async work(
    @Payload({ schema: WORK_ON_REPORT.payload }) { userId, ceiling, threadId, task }: ReportRequest,
  ): Promise<Parcel> {
    const user = await this.store.users.find(userId);
    if (!user) throw new RpcException('There is no such user.');
    const permissions = effectivePermissions(ceiling, await this.store.rights.of(user));
    const asked = reportTaskSchema.parse(await unpack(this.store, task));
    return pack(this.store, await this.#perform({ user, permissions, threadId }, asked));
  }

  #perform(principal: Principal, asked: ReportTask): Promise<object> {
    const signal = AbortSignal.timeout(WORK_ON_REPORT_MS - REPLY_MS);
    if (asked.task === 'run') return this.runner.run({ ...principal, signal }, asked);
    const who = { ...principal, signal, key: asked.key };
    if (asked.task === 'create') return this.editor.create(who, asked.definition);
    if (asked.task === 'update') return this.editor.update(who, asked.id, asked.update);
    if (asked.task === 'clone') return this.editor.clone(who, asked.id, asked.title);
    return this.editor.restore(who, asked.id, asked.version);
  }
}
