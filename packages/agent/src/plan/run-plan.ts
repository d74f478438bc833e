import type { Plan } from '@capstan/contracts';
import type { Ending, OpenTurn } from '@capstan/journal';
import { Annotation, END, START, StateGraph } from '@langchain/langgraph';
import { answerPlan } from './answering/answer-plan.ts';
import { previewOf } from './answering/reports.ts';
import { makePlan } from './planning/make-plan.ts';
import type { Setting } from './planning/setting.ts';
import { fetchDataSchema } from './running/data-schema.ts';
import { runSteps } from './running/schedule.ts';
import { leavesOf, type StepResult } from './running/step-result.ts';
import { StepRunner } from './running/step-runner.ts';

const PlanState = Annotation.Root({
  turn: Annotation<OpenTurn>,
  setting: Annotation<Setting>,
  plan: Annotation<Plan>,
  results: Annotation<StepResult[]>,
  ending: Annotation<Ending>,
});
type State = typeof PlanState.State;
type Update = typeof PlanState.Update;

// All steps run inside one node, since LangGraph's supersteps would hold the fast ones back.
const graph = new StateGraph(PlanState)
  .addNode('draft', draft)
  .addNode('preview', preview)
  .addNode('work', work)
  .addNode('answer', answer)
  .addEdge(START, 'draft')
  .addConditionalEdges('draft', ({ turn }) =>
    turn.command.mode === 'preview' ? 'preview' : 'work',
  )
  .addEdge('work', 'answer')
  .addEdge('answer', END)
  .addEdge('preview', END)
  .compile();

/** Plans a request, has the steps run and checked, and writes one answer from them all. */
export async function runPlan(turn: OpenTurn, setting: Setting): Promise<Ending> {
  return (await graph.invoke({ turn, setting })).ending;
}

async function draft({ turn, setting }: State): Promise<Update> {
  const plan = await makePlan(turn.journal, setting, turn.command.agent.plan.maxSteps);
  await turn.plan.add('plan', plan);
  return { plan };
}

function preview({ turn, plan }: State): Update {
  turn.journal.say('preview', previewOf(plan));
  return { ending: { status: 'completed' } };
}

async function work({ turn, setting, plan }: State): Promise<Update> {
  const dataSchema = await fetchDataSchema(turn.plan, setting, plan.steps);
  const runner = new StepRunner(turn, { ...setting, dataSchema });
  const results = await runSteps(plan.steps, runner);
  return {
    results,
    plan: { ...plan, remarks: [...plan.remarks, ...runner.remarksOn(plan.steps)] },
  };
}

async function answer({ turn, setting, plan, results }: State): Promise<Update> {
  return {
    ending: await answerPlan(turn, setting, { results: leavesOf(results), remarks: plan.remarks }),
  };
}
