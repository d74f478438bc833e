import { stepName, wavesOf, type PlanStep } from '@capstan/contracts';
import { together } from '@capstan/journal';
import pLimit from 'p-limit';
import { quoted } from '../planning/step-ids.ts';
import { childFor, pairedWith } from './children.ts';
import { isMissing, withoutWork, type StepResult } from './step-result.ts';

const STEPS_AT_ONCE = 8;

/** Does what the schedule decides, so that the schedule need know nothing of models or of the journal. */
export interface Runner {
  /** `parts` is how many ways the budget that is left should be shared. */
  run(step: PlanStep, inputs: StepResult[], parts: () => number): Promise<StepResult>;
  extractItems(step: PlanStep, source: StepResult): Promise<string[]>;
  addChildren(step: PlanStep, children: PlanStep[]): Promise<void>;
  end(result: StepResult): Promise<void>;
}

/**
 * Starts each step as soon as its own dependencies have passed, and gives every one a result, in the
 * plan's order. If some step is parked, so is this, once all that can be done without it is done.
 */
export function runSteps(steps: PlanStep[], runner: Runner): Promise<StepResult[]> {
  const schedule = new Schedule(steps, runner);
  return together(steps.map(({ id }) => schedule.resultOf(id)));
}

class Schedule {
  readonly #runner: Runner;
  readonly #steps: Map<string, PlanStep>;
  /** For each step, how many waves it and the steps behind it take. */
  readonly #heights = new Map<string, number>();
  readonly #results = new Map<string, Promise<StepResult>>();
  readonly #children = new Map<string, Promise<PlanStep[]>>();
  readonly #ready = new Set<PlanStep>();
  readonly #inSlot = pLimit(STEPS_AT_ONCE);

  constructor(steps: PlanStep[], runner: Runner) {
    this.#runner = runner;
    this.#steps = new Map(steps.map((step) => [step.id, step]));
    for (const { id } of wavesOf(steps).flat().toReversed()) {
      const behind = steps.filter(({ dependsOn }) => dependsOn.includes(id));
      this.#heights.set(id, 1 + Math.max(0, ...behind.map((step) => this.#heightOf(step))));
    }
  }

  resultOf(id: string): Promise<StepResult> {
    return once(this.#results, id, async () => {
      const step = this.#step(id);
      const children = await this.#childrenOf(step);
      const result =
        children.length > 0 ? await this.#gather(step, children) : await this.#run(step);
      await this.#runner.end(result);
      return result;
    });
  }

  async #run(step: PlanStep): Promise<StepResult> {
    const inputs = await together(step.dependsOn.map((id) => this.resultOf(id)));
    const missing = inputs.filter(isMissing);
    if (missing.length > 0) return blocked(step, missing);
    this.#ready.add(step);
    try {
      return await this.#inSlot(() => this.#runner.run(step, inputs, () => this.#parts()));
    } finally {
      this.#ready.delete(step);
    }
  }

  async #gather(step: PlanStep, planned: PlanStep[]): Promise<StepResult> {
    const children = await together(planned.map(({ id }) => this.resultOf(id)));
    const missing = children.filter(isMissing).length;
    const reason =
      missing > 0 ? `${missing} of its ${children.length} items did not pass.` : undefined;
    const statuses = new Set(children.map(({ status }) => status));
    const status = (['passed', 'unchecked', 'failed', 'stopped'] as const).find((one) =>
      statuses.has(one),
    );
    return { ...withoutWork(step, status ?? 'dropped', reason), children };
  }

  /** None for a step that runs as written. */
  #childrenOf(step: PlanStep): Promise<PlanStep[]> {
    return once(this.#children, step.id, async () => {
      if (!step.mapOver || step.parent) return [];
      const children = await this.#expand(step, this.#step(step.mapOver));
      for (const child of children) this.#steps.set(child.id, child);
      if (children.length > 0) await this.#runner.addChildren(step, children);
      return children;
    });
  }

  async #expand(step: PlanStep, source: PlanStep): Promise<PlanStep[]> {
    if (source.mapOver) {
      const twins = await this.#childrenOf(source);
      return twins.map(({ item = '' }) => pairedWith(step, item, this.#sourcesOf(step)));
    }
    const result = await this.resultOf(source.id);
    if (isMissing(result) || result.status === 'dropped') return [];
    return (await this.#runner.extractItems(step, result)).map((item) => childFor(step, item));
  }

  #sourcesOf({ mapOver }: PlanStep): PlanStep[] {
    return mapOver ? [this.#step(mapOver), ...this.#sourcesOf(this.#step(mapOver))] : [];
  }

  /** The waves that remain, times the steps in flight. */
  #parts(): number {
    const waves = Math.max(...[...this.#ready].map((step) => this.#heightOf(step)));
    return waves * Math.min(this.#ready.size, STEPS_AT_ONCE);
  }

  #heightOf({ id, parent }: PlanStep): number {
    return this.#heights.get(parent ?? id) ?? 1;
  }

  #step(id: string): PlanStep {
    const step = this.#steps.get(id);
    if (!step) throw new Error(`The plan has no step ${id}.`);
    return step;
  }
}

function blocked(step: PlanStep, missing: StepResult[]): StepResult {
  const causes = [...new Set(missing.flatMap((input) => input.causes ?? stepName(input.step)))];
  const reason = `It could not run, because ${quoted(causes)} did not pass.`;
  return { ...withoutWork(step, 'failed', reason), causes };
}

function once<Value>(made: Map<string, Value>, id: string, make: () => Value): Value {
  const value = made.get(id) ?? make();
  made.set(id, value);
  return value;
}
