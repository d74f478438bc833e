import type { ModelMessage, ModelResult, Prompt } from '@capstan/contracts';
import { modelKey, together, type Journal } from '@capstan/journal';
import { toolMessage } from '@capstan/models';
import { Annotation, END, START, StateGraph } from '@langchain/langgraph';
import { advance, goesInCircles, NO_PROGRESS, type Finding, type Progress } from './progress.ts';
import { OVER_ACTION_LIMIT, wrapUpPrompt, type Limit } from './prompts.ts';

export interface LoopTask {
  journal: Journal;
  prompt: Prompt;
  maxActions: number;
}

export interface LoopOutcome {
  /** The result of the last model call. */
  last: ModelResult;
  findings: Finding[];
  limit?: Limit;
}

const LoopState = Annotation.Root({
  task: Annotation<LoopTask>,
  messages: Annotation<ModelMessage[]>({
    reducer: (all, added) => all.concat(added),
    default: () => [],
  }),
  findings: Annotation<Finding[]>({
    reducer: (all, added) => all.concat(added),
    default: () => [],
  }),
  round: Annotation<number>,
  progress: Annotation<Progress>,
  last: Annotation<ModelResult>,
  limit: Annotation<Limit | undefined>,
});
type State = typeof LoopState.State;
type Update = typeof LoopState.Update;

// There is no checkpointer: after a crash the graph runs again, through the journal's finished rows.
const graph = new StateGraph(LoopState)
  .addNode('think', think)
  .addNode('act', act)
  .addEdge(START, 'think')
  .addConditionalEdges('think', (state) =>
    !state.limit && askedCalls(state).length > 0 ? 'act' : END,
  )
  .addEdge('act', 'think')
  .compile();

/** Lets the model call tools until it answers, or until a limit makes it report what it has. */
export async function runToolLoop(task: LoopTask): Promise<LoopOutcome> {
  const { last, findings, limit } = await graph.invoke(
    { task, messages: task.prompt.messages, round: 0, progress: NO_PROGRESS },
    // Each round takes two steps and makes at least one call, so the action limit comes first.
    { recursionLimit: 2 * task.maxActions + 5 },
  );
  return { last, findings, limit };
}

async function think({ task, messages, round, limit }: State): Promise<Update> {
  const request = limit
    ? { messages: [...messages, { role: 'user', text: wrapUpPrompt(limit) } as const], tools: [] }
    : { messages };
  const last = await task.journal.callModel(modelKey(round + 1), { ...task.prompt, ...request });
  return { last, round: round + 1, messages: 'reply' in last ? [last.reply.message] : [] };
}

async function act(state: State): Promise<Update> {
  const { journal, maxActions } = state.task;
  const actionsLeft = maxActions - state.findings.length;
  const findings = await together(
    askedCalls(state).map(async (call, index): Promise<Finding> => {
      const asked = { modelKey: modelKey(state.round), index, call };
      const outcome =
        index < actionsLeft
          ? journal.callTool(asked)
          : journal.refuseTool(asked, OVER_ACTION_LIMIT);
      return { call, outcome: await outcome };
    }),
  );
  const progress = advance(state.progress, findings);
  const circling = goesInCircles(progress) ? 'going_in_circles' : undefined;
  return {
    findings,
    progress,
    limit: findings.length >= actionsLeft ? 'action_limit' : circling,
    messages: findings.map(({ call, outcome }) => toolMessage(call, outcome)),
  };
}

function askedCalls({ last }: State): Finding['call'][] {
  return 'reply' in last ? last.reply.message.toolCalls : [];
}
