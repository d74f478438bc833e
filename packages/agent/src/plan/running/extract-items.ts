import { clip, stepKey, type PlanRemark, type PlanStep } from '@capstan/contracts';
import type { Journal } from '@capstan/journal';
import { z } from 'zod';
import { askFor, stageCall } from '../../answer/ask-for.ts';
import { readAs } from '../../answer/read-as.ts';
import type { Setting } from '../planning/setting.ts';
import { distinctItems, MAX_ITEMS } from './children.ts';
import { EXPANDER, expanderRequest } from './prompts.ts';
import type { StepResult } from './step-result.ts';

const NAMED_CHARACTERS = 600;

const wanted = z.object({ items: z.array(z.string()) });
const accepted = z.object({ items: z.array(z.unknown()).transform((items) => items.map(asText)) });

/** The items of a mapped step, from its source's output, and what the person should know about them. */
export async function extractItems(
  journal: Journal,
  setting: Setting,
  step: PlanStep,
  source: StepResult,
): Promise<{ items: string[]; remarks: PlanRemark[] }> {
  const call = stageCall('expander', EXPANDER, expanderRequest(setting, step, source), wanted);
  const { readings } = await askFor(journal, `${stepKey(step.id)}/items`, call, readAs(accepted));
  const found = readings.at(-1)?.value?.items;
  const all = distinctItems(found ?? []);
  const [items, dropped] = [all.slice(0, MAX_ITEMS), all.slice(MAX_ITEMS)];
  if (items.length === 0) {
    const cause = found ? 'No items were found' : 'No items could be read';
    return {
      items,
      remarks: [
        { code: 'no_items', text: `${cause} for "${step.id}", so it runs once, as written.` },
      ],
    };
  }
  const text = `"${step.id}" runs on the first ${MAX_ITEMS} of ${all.length} items. Left out: ${clip(dropped.join(', '), NAMED_CHARACTERS)}`;
  return { items, remarks: dropped.length > 0 ? [{ code: 'items_cut', text }] : [] };
}

function asText(item: unknown): string {
  if (item === null) return '';
  return typeof item === 'string' ? item : JSON.stringify(item);
}
