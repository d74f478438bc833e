import {
  describeCadence,
  describeRunTime,
  newScheduleSchema,
  schedulePath,
  type ToolResult,
} from '@capstan/contracts';
import type { Store } from '@capstan/store';
import {
  defineBuiltIn,
  failed,
  type Principal,
  type Surroundings,
  type ToolGroup,
} from '@capstan/tools';
import { v5 as uuidOf } from 'uuid';
import { z } from 'zod';
import { ScheduleEditor } from '../editor.ts';
import { nextTime } from '../times/times.ts';
import { DESCRIPTION, FIELDS, madeText } from './prompts.ts';

const { shape } = newScheduleSchema;

// It has no field for approvals: only the person can loosen those.
const proposalSchema = z.strictObject({
  name: shape.name.describe(FIELDS.name),
  prompt: shape.prompt.describe(FIELDS.prompt),
  cadence: shape.cadence.describe(FIELDS.cadence),
  timeZone: shape.timeZone.describe(FIELDS.timeZone),
  agent: shape.agent.optional().describe(FIELDS.agent),
});

export class ScheduleTools implements ToolGroup {
  readonly prefix = 'schedules__';
  readonly #store: Store;
  readonly #origin: string;

  readonly #propose = defineBuiltIn({
    name: 'schedules__propose',
    description: DESCRIPTION,
    hints: { readOnlyHint: false, destructiveHint: false, idempotentHint: true },
    // Not even a run that skips approvals may multiply itself.
    confirmation: 'always',
    input: proposalSchema,
    run: (proposal, who) => this.#make(proposal, who),
  });

  /** `origin` is where the pages are served. */
  constructor(store: Store, origin: string) {
    this.#store = store;
    this.#origin = origin;
  }

  async offer({ permissions, threadId }: Principal): ReturnType<ToolGroup['offer']> {
    const mayPropose = threadId !== undefined && permissions.includes('schedules.create');
    return { builtIns: mayPropose ? [this.#propose] : [] };
  }

  async #make(
    proposal: z.output<typeof proposalSchema>,
    { user, permissions, threadId = '', idempotencyKey, now }: Surroundings,
  ): Promise<ToolResult> {
    const agent = proposal.agent ?? (await this.#store.threads.find(user.id, threadId))?.agentId;
    const saved = await new ScheduleEditor(this.#store).create(
      { ...user, permissions },
      uuidOf(idempotencyKey, uuidOf.URL),
      newScheduleSchema.parse({ ...proposal, agent }),
    );
    if ('refusal' in saved) return failed(`No schedule was made. ${saved.refusal.detail}`);

    const { id, name, cadence, timeZone, dueAt } = saved.schedule;
    const firstRun = dueAt ?? nextTime(saved.schedule, now());
    const text = madeText(
      name,
      describeCadence(cadence, timeZone),
      describeRunTime(firstRun.toISOString(), timeZone),
      this.#origin + schedulePath(id),
    );
    return { status: 'done', text, card: { kind: 'schedule', id, name } };
  }
}
