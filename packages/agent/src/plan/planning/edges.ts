import type { PlanStep } from '@capstan/contracts';

/** A step that no longer depends on its source has nothing to map over, and runs as written. */
export function withoutEdges(step: PlanStep, ids: string[]): PlanStep {
  const dropped = new Set(ids);
  const kept = { ...step, dependsOn: step.dependsOn.filter((id) => !dropped.has(id)) };
  if (kept.mapOver && dropped.has(kept.mapOver)) {
    delete kept.mapOver;
    delete kept.mapReason;
  }
  return kept;
}

/** For each step, the dependencies by which it is the earliest member of a cycle. Ids must be unique. */
export function cycleEdges(steps: PlanStep[]): Map<string, string[]> {
  const dependents = new Map(steps.map(({ id }): [string, string[]] => [id, []]));
  for (const { id, dependsOn } of steps) {
    for (const dependency of dependsOn) dependents.get(dependency)?.push(id);
  }

  const edges = new Map<string, string[]>();
  const isAhead = (id: string): boolean => !edges.has(id);
  for (const { id, dependsOn } of steps) {
    const behind = new Set(dependsOn.some(isAhead) ? [id] : []);
    // A set's iterator also visits what is added on the way.
    for (const reached of behind) {
      for (const dependent of dependents.get(reached)?.filter(isAhead) ?? []) behind.add(dependent);
    }
    edges.set(
      id,
      dependsOn.filter((dependency) => behind.has(dependency)),
    );
  }
  return edges;
}
