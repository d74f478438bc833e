import { excerpt, isObject, type PlanStep } from '@capstan/contracts';
import { z } from 'zod';
import { readAs } from '../../answer/read-as.ts';

const MAX_TEXT_CHARACTERS = 8000;

/** What the planner is asked for. It is closed, since only then do providers hold a model to it. */
export const PLAN_SCHEMA = z.strictObject({
  steps: z.array(
    z.strictObject({
      id: z.string(),
      kind: z.enum(['action', 'answer']),
      goal: z.string(),
      successCriteria: z.string(),
      dependsOn: z.array(z.string()),
      mapOver: z.string().nullable(),
      mapReason: z.string().nullable(),
      requiredAction: z.string().nullable(),
      optional: z.boolean(),
    }),
  ),
});

const entriesSchema = z.preprocess(
  (json) => (Array.isArray(json) ? { steps: json } : json),
  z.object({ steps: z.array(z.unknown()).min(1, 'there must be at least one step') }),
);

/** Reads whatever can be read. The steps are unchecked: any may lack a goal, or have any id and edges. */
export const readSteps = readAs(entriesSchema.transform(({ steps }) => steps.map(stepOf)));

function stepOf(entry: unknown, index: number): PlanStep {
  const fields = isObject(entry) ? entry : { goal: typeof entry === 'string' ? entry : '' };
  const [mapOver] = textsOf(fields.mapOver);
  const mapReason = proseOf(fields.mapReason);
  const [requiredAction] = textsOf(fields.requiredAction);
  const isAnswer = proseOf(fields.kind).toLowerCase() === 'answer' && !requiredAction;
  return {
    id: textsOf(fields.id)[0] ?? `step-${index + 1}`,
    kind: isAnswer ? 'answer' : 'action',
    goal: proseOf(fields.goal) || proseOf(fields.description),
    successCriteria: proseOf(fields.successCriteria) || 'The result meets the goal.',
    dependsOn: [...new Set([...textsOf(fields.dependsOn), ...textsOf(mapOver)])],
    ...(mapOver && { mapOver }),
    ...(mapOver && mapReason && { mapReason }),
    ...(requiredAction && { requiredAction }),
    ...((fields.optional === true || fields.optional === 'true') && { optional: true }),
  };
}

/** Models write one value for a list, a list for one value, and numbers for ids. */
function textsOf(value: unknown): string[] {
  return [value]
    .flat()
    .filter((item) => typeof item === 'string' || typeof item === 'number')
    .map((item) => String(item).trim())
    .filter(Boolean);
}

function proseOf(value: unknown): string {
  return excerpt(textsOf(value).join('\n'), MAX_TEXT_CHARACTERS);
}
