import { createHash } from 'node:crypto';
import { clip, type PlanStep } from '@capstan/contracts';

export const MAX_ITEMS = 8;
const ITEM_CHARACTERS = 1000;

/** Items that differ only in case, spacing or Unicode form are one item. */
export function distinctItems(items: string[]): string[] {
  const distinct = new Map<string, string>();
  for (const item of items.map((text) => clip(text.trim(), ITEM_CHARACTERS))) {
    if (item && !distinct.has(identityOf(item))) distinct.set(identityOf(item), item);
  }
  return [...distinct.values()];
}

/** Its `mapOver` stays, as the dependency whose output it is not shown. */
export function childFor(step: PlanStep, item: string): PlanStep {
  const digest = createHash('sha256').update(identityOf(item)).digest('hex').slice(0, 10);
  return {
    ...step,
    id: `${step.id}.${digest}`,
    parent: step.id,
    item,
    mapReason: undefined,
    successCriteria: `For the item ${JSON.stringify(item)} alone, since other steps have the other items: ${step.successCriteria}`,
  };
}

/**
 * The child that goes on with an item of another mapped step. `sources` are the steps that the item
 * came through. Of those it depends only on their children for this item, so it sees no other.
 */
export function pairedWith(step: PlanStep, item: string, sources: PlanStep[]): PlanStep {
  const dependsOn = step.dependsOn.flatMap((id) => {
    const source = sources.find((one) => one.id === id);
    if (!source) return id;
    return source.mapOver ? childFor(source, item).id : [];
  });
  return { ...childFor(step, item), dependsOn, mapOver: undefined };
}

function identityOf(item: string): string {
  return item.normalize('NFC').toLowerCase().replaceAll(/\s+/g, ' ');
}
