import { wavesOf, type PlanStep } from '@capstan/client';

type Linked = Pick<PlanStep, 'id' | 'dependsOn'>;

/** A step has a row to itself. Its edges run down its lane, and turn off at each step that needs it. */
export interface Row<Step = Linked> {
  step: Step;
  lane: number;
  /** The lanes of its dependencies. */
  from: number[];
  /** The lanes whose edges go on to later rows. */
  passing: number[];
  hasDependents: boolean;
}

export interface Layout<Step> {
  waves: Row<Step>[][];
  lanes: number;
}

/** No edge runs behind a step that it does not end at, however wide or deep the plan is. */
export function layOut<Step extends Linked>(steps: Step[]): Layout<Step> {
  const waves = wavesOf(steps);
  const toCome = new Set(steps);
  const isNeeded = (id: string): boolean => [...toCome].some((step) => needs(step, id));
  const laneOf = new Map<string, number>();

  function place(step: Step, wave: Step[]): Row<Step> {
    toCome.delete(step);
    const earlier = [...laneOf];
    const sources = earlier.filter(([id]) => needs(step, id));
    const passing = earlier.filter(([id]) => isNeeded(id)).map(([, lane]) => lane);
    // Steps that share a dependency all branch off it, so that none looks like its main line.
    const shared = sources
      .filter(([id]) => wave.some((other) => other !== step && needs(other, id)))
      .map(([, lane]) => lane);
    const from = sources.map(([, lane]) => lane);
    const taken = new Set([...passing, ...shared]);
    const inherited = from.filter((lane) => !taken.has(lane));
    const lane = inherited.length > 0 ? Math.min(...inherited) : firstFree(taken);
    laneOf.set(step.id, lane);
    return { step, lane, from, passing, hasDependents: isNeeded(step.id) };
  }

  const rows = waves.map((wave) => wave.map((step) => place(step, wave)));
  return { waves: rows, lanes: Math.max(0, ...laneOf.values()) + 1 };
}

function needs(step: Linked, id: string): boolean {
  return step.dependsOn.includes(id);
}

function firstFree(taken: Set<number>): number {
  let lane = 0;
  while (taken.has(lane)) lane++;
  return lane;
}
