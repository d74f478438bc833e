import type { Plan, PlanRemark, PlanStep } from '@capstan/contracts';
import { withoutEdges } from './edges.ts';
import { quoted } from './step-ids.ts';

/** Takes from a valid plan what need not or may not run. A summary goes first, so that it uses no place. */
export function trimPlan(steps: PlanStep[], maxSteps: number): Plan {
  const needed = dropSummaries(steps);
  const allowed = cutTo(needed.steps, maxSteps);
  return { steps: allowed.steps, remarks: [...needed.remarks, ...allowed.remarks] };
}

/** In one pass: a decision that a summary depended on was made in the middle of the plan, and stays. */
function dropSummaries(steps: PlanStep[]): Plan {
  const awaited = new Set(steps.flatMap(({ dependsOn }) => dependsOn));
  const isSummary = ({ id, kind, dependsOn }: PlanStep): boolean =>
    kind === 'answer' && dependsOn.length > 0 && !awaited.has(id);
  const dropped = steps.filter(isSummary).map(({ id }) => id);
  if (dropped.length === 0) return { steps, remarks: [] };

  const subject =
    dropped.length > 1 ? `summaries ${quoted(dropped)} were` : `summary ${quoted(dropped)} was`;
  const remark: PlanRemark = {
    code: 'summary_dropped',
    text: `The closing ${subject} left out, since the answer is written from all steps anyway.`,
  };
  return { steps: steps.filter((step) => !isSummary(step)), remarks: [remark] };
}

function cutTo(steps: PlanStep[], maxSteps: number): Plan {
  if (steps.length <= maxSteps) return { steps, remarks: [] };
  const head = steps.slice(0, maxSteps);
  const tail = steps.slice(maxSteps).map(({ id }) => id);
  const bereft = head
    .filter(({ dependsOn }) => dependsOn.some((id) => tail.includes(id)))
    .map(({ id }) => id);

  const cut = `The plan had ${steps.length} steps and the limit is ${maxSteps}, so it runs without ${quoted(tail)}.`;
  const loss = bereft.length > 0 ? ` That also takes a dependency from ${quoted(bereft)}.` : '';
  return {
    steps: head.map((step) => withoutEdges(step, tail)),
    remarks: [{ code: 'cut', text: cut + loss }],
  };
}
