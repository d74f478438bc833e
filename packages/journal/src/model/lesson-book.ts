import type { Lessons, ResolvedModel } from '@capstan/contracts';
import { throughOutages, type Store } from '@capstan/store';

/** One attempt's view of what models' refusals have taught. It reads each model's lessons once. */
export class LessonBook {
  readonly #store: Store;
  readonly #known = new Map<ResolvedModel, Promise<Lessons>>();

  constructor(store: Store) {
    this.#store = store;
  }

  of(model: ResolvedModel): Promise<Lessons> {
    const lessons = this.#known.get(model) ?? throughOutages(() => this.#store.lessons.of(model));
    this.#known.set(model, lessons);
    return lessons;
  }

  async add(model: ResolvedModel, lessons: Lessons): Promise<void> {
    if (Object.keys(lessons).length === 0) return;
    Object.assign(await this.of(model), lessons);
    await throughOutages(() => this.#store.lessons.add(model, lessons));
  }
}
