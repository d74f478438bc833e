import { isDeepStrictEqual } from 'node:util';
import type { Me, ScheduleDefinition } from '@capstan/contracts';
import type { ScheduleSettings, Store, StoredSchedule } from '@capstan/store';
import { settle, type ScheduleRefusal, type Settled } from './settle.ts';
import { nextTime } from './times/times.ts';

const MAX_SCHEDULES_EACH = 100;

type Field = keyof ScheduleDefinition;

export type Saved = { schedule: StoredSchedule } | { refusal: ScheduleRefusal };

/** After a change to one of these, a time that was missed is no longer owed. */
const TIMING_FIELDS = new Set<Field>(['cadence', 'timeZone', 'enabled']);

const GONE: Saved = { refusal: { code: 'not_found', detail: 'There is no such schedule.' } };

/** The one way in which a schedule is made or changed, by its owner or at an agent's proposal. */
export class ScheduleEditor {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The same `id` gives the same schedule. */
  async create(owner: Me, id: string, definition: ScheduleDefinition): Promise<Saved> {
    const settled = await this.settle(owner, definition);
    if ('refusal' in settled) return settled;
    const { settings } = settled;
    const dueAt = nextTime(settings, new Date());
    const schedule = { id, ownerId: owner.id, settings, dueAt, detail: onRecord(settings) };
    if (await this.#store.schedules.create(schedule, MAX_SCHEDULES_EACH)) return this.#read(id);
    const detail = `A person can keep ${MAX_SCHEDULES_EACH} schedules. Delete one first.`;
    return { refusal: { code: 'too_many_schedules', detail } };
  }

  /** If the schedule has changed since `before` was read, the change applies to what it is now. */
  async change(
    owner: Me,
    before: StoredSchedule,
    change: Partial<ScheduleDefinition>,
  ): Promise<Saved> {
    const current = { ...before, agent: before.agent.id };
    const changed = (Object.keys(change) as Field[]).filter(
      (field) => !isDeepStrictEqual(change[field], current[field]),
    );
    if (changed.length === 0) return { schedule: before };

    // Whoever has lost a right or an agent can still stop what they began with it.
    const onlyPauses = before.enabled && changed.every((field) => field === 'enabled');
    const settled = onlyPauses
      ? { settings: { ...before, enabled: false } }
      : await this.settle(owner, { ...current, ...change });
    if ('refusal' in settled) return settled;

    const { settings } = settled;
    const startsAnew = changed.some((field) => TIMING_FIELDS.has(field));
    const isSaved = await this.#store.schedules.change(before, {
      settings,
      dueAt: startsAnew ? nextTime(settings, new Date()) : undefined,
      detail: { ...onRecord(settings), changed },
    });
    const now = await this.#read(before.id);
    return isSaved || 'refusal' in now ? now : this.change(owner, now.schedule, change);
  }

  /** What would be saved, or why not. */
  async settle(owner: Me, definition: ScheduleDefinition): Promise<Settled> {
    const catalogue = await this.#store.catalogue.read();
    const visible = await this.#store.agents.visibleTo(owner, catalogue);
    return settle(owner, definition, visible, catalogue);
  }

  async #read(id: string): Promise<Saved> {
    const schedule = await this.#store.schedules.find(id);
    return schedule ? { schedule } : GONE;
  }
}

// The prompt stays out: the trail is read by others, and outlives the schedule.
function onRecord(settings: ScheduleSettings): object {
  const { name, agent, cadence, timeZone, profile, budget, approvals, enabled } = settings;
  return { name, agent: agent.name, cadence, timeZone, profile, budget, approvals, enabled };
}
