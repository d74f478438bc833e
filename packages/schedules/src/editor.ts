import { isDeepStrictEqual } from 'node:util';
import type { Me } from '@capstan/contracts';
import type { ScheduleSettings, Store, StoredSchedule } from '@capstan/store';
import { cadenceProblem } from './times/cron.ts';
import { nextTime } from './times/times.ts';

export const MAX_SCHEDULES_EACH = 100;

type Field = keyof ScheduleSettings;

export interface ScheduleRefusal {
  code: 'forbidden' | 'invalid_request' | 'too_many_schedules' | 'not_found';
  detail: string;
}

export type Saved = { schedule: StoredSchedule } | { refusal: ScheduleRefusal };

const GONE: Saved = { refusal: { code: 'not_found', detail: 'There is no such schedule.' } };

/** The one way in which a schedule is made or changed, by its owner or at an agent's proposal. */
export class ScheduleEditor {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The same `id` gives the same schedule. */
  async create(owner: Me, id: string, settings: ScheduleSettings): Promise<Saved> {
    const refusal = refusalOf(owner, settings);
    if (refusal) return { refusal };
    const dueAt = nextTime(settings, new Date());
    const schedule = { id, ownerId: owner.id, settings, dueAt, detail: onRecord(settings) };
    if (await this.#store.schedules.create(schedule, MAX_SCHEDULES_EACH)) return this.#read(id);
    const detail = `A person can keep ${MAX_SCHEDULES_EACH} schedules. Delete one first.`;
    return { refusal: { code: 'too_many_schedules', detail } };
  }

  async change(
    owner: Me,
    before: StoredSchedule,
    change: Partial<ScheduleSettings>,
  ): Promise<Saved> {
    const changed = (Object.keys(change) as Field[]).filter(
      (field) => !isDeepStrictEqual(change[field], before[field]),
    );
    if (changed.length === 0) return { schedule: before };
    const settings = { ...before, ...change };
    // Whoever has lost a right can still stop what they began with it.
    const onlyPauses = !settings.enabled && changed.every((field) => field === 'enabled');
    const refusal = onlyPauses ? undefined : refusalOf(owner, settings);
    if (refusal) return { refusal };

    const startsAnew = changed.some((field) => ['cadence', 'timeZone', 'enabled'].includes(field));
    const isSaved = await this.#store.schedules.change(before, {
      settings,
      dueAt: startsAnew ? nextTime(settings, new Date()) : undefined,
      detail: { ...onRecord(settings), changed },
    });
    const now = await this.#read(before.id);
    return isSaved || 'refusal' in now ? now : this.change(owner, now.schedule, change);
  }

  async #read(id: string): Promise<Saved> {
    const schedule = await this.#store.schedules.find(id);
    return schedule ? { schedule } : GONE;
  }
}

function refusalOf(
  { permissions, role }: Me,
  { cadence, approvals: { skip } }: ScheduleSettings,
): ScheduleRefusal | undefined {
  if (!permissions.includes('schedules.create')) {
    const detail = `This needs the permission schedules.create, which the role ${role} lacks.`;
    return { code: 'forbidden', detail };
  }
  if ((skip === 'all' || skip.length > 0) && !permissions.includes('approvals.skip')) {
    const detail = `A schedule that skips approvals needs the permission approvals.skip, which the role ${role} lacks.`;
    return { code: 'forbidden', detail };
  }
  const detail = cadenceProblem(cadence);
  return detail ? { code: 'invalid_request', detail } : undefined;
}

// The prompt stays out: the trail is read by others, and outlives the schedule.
function onRecord(settings: ScheduleSettings): object {
  const { name, agent, cadence, timeZone, profile, budget, approvals, enabled } = settings;
  return { name, agent: agent.name, cadence, timeZone, profile, budget, approvals, enabled };
}
