import type { ConfigInput } from '@capstan/contracts';
import type { ReceivedRequest, ScriptedReply } from '@capstan/testkit';
import { READ_ONLY, type World } from './world.ts';

type Budget = NonNullable<ConfigInput['agents']>[number]['budget'];

export const FOUND = 'What I found so far.';

export interface Glutton {
  agent: string;
  tag: string;
  requests: ReceivedRequest[];
  /** What its provider would bill, at the prices of `World.agent`. */
  billed(): number;
}

export function ceilingOf({ body }: ReceivedRequest): number {
  return Number(body.max_tokens ?? body.max_completion_tokens);
}

/** An agent whose model uses every token that it is allowed, and digs for as long as it has tools. */
export async function glutton(
  world: World,
  budget: Budget,
  instead: (request: ReceivedRequest) => ScriptedReply | undefined = () => undefined,
): Promise<Glutton> {
  const tools = await world.tools([
    { name: 'dig', hints: READ_ONLY, run: ({ n }) => `finding ${Number(n)}` },
  ]);
  const { tag, requests } = world.model.script((request) => ({
    usage: { input: 100, output: ceilingOf(request) },
    ...(instead(request) ??
      (request.tools.length > 0
        ? { calls: [{ name: tools.named('dig'), args: { n: request.number } }] }
        : { text: FOUND })),
  }));
  const agent = await world.agent({ tools: [tools.grant], budget });
  const billed = (): number =>
    requests.reduce((sum, request) => sum + (100 + 10 * ceilingOf(request)) / 1e6, 0);
  return { agent, tag, requests, billed };
}
