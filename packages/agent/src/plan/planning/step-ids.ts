import { clip, type PlanStep } from '@capstan/contracts';

const MAX_LENGTH = 40;
const MAX_NAMED = 8;

/** Gives the steps ids that can stand in a key. Equal ids stay equal, others apart, and edges follow. */
export function withSafeIds(steps: PlanStep[]): PlanStep[] {
  const taken = new Set(steps.flatMap(({ id, dependsOn }) => [id, ...dependsOn]));
  const names = new Map<string, string>();
  for (const [index, { id }] of steps.entries()) {
    const safe = safeForm(id);
    if (safe === id || names.has(id)) continue;
    names.set(id, claimId(/[A-Za-z0-9]/.test(safe) ? safe : `step-${index + 1}`, taken));
  }
  const renamed = (id: string): string => names.get(id) ?? id;
  return steps.map((step) => ({
    ...step,
    id: renamed(step.id),
    dependsOn: step.dependsOn.map(renamed),
    ...(step.mapOver && { mapOver: renamed(step.mapOver) }),
  }));
}

/** The wanted id, with a number if it is taken. It is then taken too. */
export function claimId(wanted: string, taken: Set<string>): string {
  let id = wanted;
  for (let number = 2; taken.has(id); number++) {
    const suffix = `-${number}`;
    id = wanted.slice(0, MAX_LENGTH - suffix.length) + suffix;
  }
  taken.add(id);
  return id;
}

/** Names from a planner, which may be many and long, for a sentence. */
export function quoted(names: string | string[]): string {
  const all = [names].flat();
  const named = all.slice(0, MAX_NAMED).map((name) => JSON.stringify(clip(name, 2 * MAX_LENGTH)));
  if (all.length > MAX_NAMED) named.push(`${all.length - MAX_NAMED} more`);
  return new Intl.ListFormat('en-GB').format(named);
}

function safeForm(id: string): string {
  return id
    .normalize('NFD')
    .replaceAll(/\p{Mark}/gu, '')
    .replaceAll(/[^\w-]+/g, '-')
    .slice(0, MAX_LENGTH);
}
