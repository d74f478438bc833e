import assert from 'node:assert/strict';
import type { Hop, HopStatus } from '@capstan/contracts';
import { until, type ReceivedRequest, type ScriptedReply } from '@capstan/testkit';
import { asking } from './asking.ts';
import type { Asked, Settled, World } from './world.ts';

export const EXPERT = 'You are the expert.';
export const QUESTION: ScriptedReply = {
  calls: [{ name: 'ask_person', args: { question: 'Which year?' } }],
};

type AgentInput = Parameters<World['agent']>[0];
type Reply = ScriptedReply | Promise<ScriptedReply>;

export interface Plot {
  /** By default one. */
  tasks?: string[];
  /** Further asks of the same reply, as the model writes them. */
  alsoAsks?: object[];
  /** What the expert does with a task. By default it answers at once. */
  answer?: (task: string, request: ReceivedRequest) => Reply;
  /** What the asker says once it has asked. */
  meanwhile?: (request: ReceivedRequest) => Reply;
  /** By default the follow-up repeats what it was told. */
  report?: ScriptedReply;
  asker?: AgentInput;
  /** The settings of a new expert, or the name of one that exists. */
  expert?: AgentInput | string;
}

/** An expert who asks the person, and answers with what they say. */
export const ASKS_FIRST: Plot['answer'] = (_task, { toolResults: [reply] }) =>
  reply ? { text: reply } : QUESTION;

/** The newest message of the user in a request. */
export function promptOf({ body }: ReceivedRequest): string {
  return String(body.messages.findLast(({ role }) => role === 'user')?.content);
}

/** A thread whose agent hands tasks to an expert, both played by one script. */
export class HandedOff {
  private constructor(
    readonly world: World,
    readonly threadId: string,
    readonly agents: { asker: string; expert: string },
    readonly script: { tag: string; requests: ReceivedRequest[] },
  ) {}

  static async prepare(world: World, plot: Plot = {}): Promise<HandedOff> {
    const expert =
      typeof plot.expert === 'string'
        ? plot.expert
        : await world.agent({ instructions: EXPERT, ...plot.expert });
    const asker = await world.agent({ handsTo: [expert], ...plot.asker });
    const { tasks = ['Count'], answer = (task) => ({ text: `Done: ${task}.` }) } = plot;
    const script = world.model.script((request): Reply => {
      const prompt = promptOf(request);
      if (isToExpert(request))
        return answer(/<task>\n(.*) script-/s.exec(prompt)?.[1] ?? '', request);
      if (prompt.startsWith('This message is from Capstan')) return plot.report ?? { text: prompt };
      if (request.toolResults.length > 0)
        return plot.meanwhile?.(request) ?? { text: 'I have asked.' };
      const limits = { constraints: 'Be brief.', expecting: 'One line.' };
      return asking(
        ...tasks.map((task) => ({ agent: expert, task: `${task} ${script.tag}`, ...limits })),
        ...(plot.alsoAsks ?? []),
      );
    });
    const { id } = await world.client.createThread(asker);
    return new HandedOff(world, id, { asker, expert }, script);
  }

  static async begin(world: World, plot?: Plot): Promise<[HandedOff, Asked]> {
    const handedOff = await HandedOff.prepare(world, plot);
    return [handedOff, await handedOff.ask()];
  }

  ask(): Promise<Asked> {
    return this.world.say(this.threadId, `Find out. ${this.script.tag}`);
  }

  /** The requests that the expert's model has had. */
  get delivered(): ReceivedRequest[] {
    return this.script.requests.filter(isToExpert);
  }

  async hops(): Promise<Hop[]> {
    return (await this.world.client.listHandoffs(this.threadId)).items;
  }

  /** Waits until the hops stand so, in the order of their asks. */
  reach(...statuses: HopStatus[]): Promise<Hop[]> {
    return until(`hops that are ${statuses.join(', ')}`, async () => {
      const hops = await this.hops();
      return hops.map(({ status }) => status).join() === statuses.join() && hops;
    });
  }

  async followUp(): Promise<Settled> {
    const turnId = await until(
      'a follow-up',
      async () => {
        const { followUp } = (await this.hops()).at(-1) ?? {};
        return followUp?.status === 'admitted' && followUp.turnId;
      },
      60_000,
    );
    return this.world.settled({ threadId: this.threadId, turnId });
  }

  /** Answers the question at which a turn is paused. */
  async reply(turnId: string | null | undefined, text: string): Promise<void> {
    const { interrupts } = this.world.client;
    assert(turnId);
    const [question] = (await interrupts.list({ turnId, status: 'open' })).items;
    assert(question);
    await interrupts.answer(question.id, { text });
  }
}

export function turnOf({ threadId, turnId }: Hop): Asked {
  assert(threadId && turnId, 'The hop has not been delivered.');
  return { threadId, turnId };
}

function isToExpert({ body }: ReceivedRequest): boolean {
  return String(body.messages[0]?.content).includes(EXPERT);
}
