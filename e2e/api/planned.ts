import type { SendOptions } from '@capstan/client';
import { stageSchema, type PlanStep, type Stage, type StepState } from '@capstan/contracts';
import type { ReceivedRequest, ScriptedReply } from '@capstan/testkit';
import type { Asked, Settled, World } from './world.ts';

type AgentInput = Parameters<World['agent']>[0];

export interface StageRequest extends ReceivedRequest {
  /** All the text that the model was shown. */
  shown: string;
  /** For a worker, a summary or a verifier: the step, by the goal that `planned` gives it. */
  step: string;
  /** For a mapped step's child. */
  item?: string;
}

type Stages = Partial<
  Record<Stage, (request: StageRequest) => ScriptedReply | Promise<ScriptedReply>>
>;

export interface Planned {
  tag: string;
  /** The requests of one stage, or of one step in it. */
  of(stage: Stage, step?: string): StageRequest[];
  /** An agent in `plan` mode whose every stage has a model of that name, priced as in `World.agent`. */
  agent(settings?: AgentInput): Promise<string>;
  start(settings?: AgentInput, options?: SendOptions): Promise<Asked>;
  run(settings?: AgentInput, options?: SendOptions): Promise<Settled>;
}

export function json(value: unknown): ScriptedReply {
  return { text: JSON.stringify(value) };
}

export function stepsOf({ transcript }: Pick<Settled, 'transcript'>): Record<string, StepState> {
  return Object.fromEntries(
    transcript.plan?.steps.map((step) => [
      step.item ? `${step.parent}:${step.item}` : step.id,
      step,
    ]) ?? [],
  );
}

export function statusesOf(turn: Settled): Record<string, string> {
  return Object.fromEntries(Object.entries(stepsOf(turn)).map(([id, { status }]) => [id, status]));
}

export function rejected(reason: string): ScriptedReply {
  return json({ passed: false, reason });
}

export const PASSED = json({ passed: true, reason: 'Fine.' });

/** A model that plans these steps, and by default passes each and answers "The answer." */
export function planned(
  world: World,
  steps: (Partial<PlanStep> & { id: string })[],
  stages: Stages = {},
): Planned {
  const whole = steps.map((step) => ({
    kind: 'action',
    goal: `Look into ${step.id}.`,
    successCriteria: 'A verdict is stated.',
    dependsOn: [],
    ...step,
  }));
  const scripts: Stages = {
    planner: () => json({ steps: whole }),
    worker: ({ step, item }) => ({ text: `Found ${item ?? step}.` }),
    verifier: () => json({ passed: true, reason: 'It is stated.' }),
    synthesizer: () => ({ text: 'The answer.' }),
    ...stages,
  };
  const { tag, requests } = world.model.script(
    (request) =>
      scripts[request.body.model as Stage]?.(annotated(request)) ?? {
        text: `No script for ${request.body.model}.`,
      },
  );

  const agent: Planned['agent'] = async (settings) => {
    const name = await world.agent({ mode: 'plan', ...settings });
    const models = ['direct', ...stageSchema.options].map((id) => ({
      id,
      maxOutputTokens: 1000,
      usdPerMillion: { input: 1, output: 10 },
    }));
    await world.stack.admin.applyConfig({
      providers: [{ name, baseUrl: world.model.url, models }],
      profiles: [
        {
          name,
          model: `${name}/direct`,
          stages: Object.fromEntries(
            stageSchema.options.map((stage) => [stage, { model: `${name}/${stage}` }]),
          ),
        },
      ],
    });
    return name;
  };
  const start: Planned['start'] = async (settings, options) => {
    const { id: threadId } = await world.client.createThread(await agent(settings));
    return { threadId, turnId: (await world.client.send(threadId, tag, options)).turnId };
  };
  return {
    tag,
    of: (stage, step) =>
      requests
        .filter(({ body }) => body.model === stage)
        .map(annotated)
        .filter((request) => !step || request.step === step),
    agent,
    start,
    run: async (settings, options) => world.settled(await start(settings, options)),
  };
}

function annotated(request: ReceivedRequest): StageRequest {
  const shown = request.body.messages
    .map(({ content }) => (typeof content === 'string' ? content : JSON.stringify(content)))
    .join('\n');
  const step = /The step's goal: Look into (\S+)\./.exec(shown)?.[1] ?? '';
  return { ...request, shown, step, item: /for this one item only: "(.*)"/.exec(shown)?.[1] };
}
