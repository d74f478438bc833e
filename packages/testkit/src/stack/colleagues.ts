import { randomUUID } from 'node:crypto';
import type { ReceivedRequest, Script, ScriptedModel } from '../model/index.ts';
import type { Stack } from './stack.ts';

type Role = 'asker' | 'expert';

export interface Colleagues extends Record<Role, string> {
  /** As `ScriptedModel.script`, with a script and a count for each. Put the tag in the task too. */
  script(scripts: Record<Role, Script>): { tag: string } & Record<Role, ReceivedRequest[]>;
}

/** Adds two agents of the scripted model, of which the asker may hand work to the expert. */
export async function addColleagues(stack: Stack, model: ScriptedModel): Promise<Colleagues> {
  const provider = randomUUID().slice(0, 8);
  const [asker, expert] = [`asker-${provider}`, `expert-${provider}`];
  await stack.admin.applyConfig({
    providers: [{ name: provider, baseUrl: model.url }],
    profiles: [asker, expert].map((name) => ({ name, model: `${provider}/${name}` })),
    agents: [
      { name: expert, instructions: 'Know.', profile: expert },
      { name: asker, instructions: 'Ask.', profile: asker, handsTo: [expert] },
    ],
  });
  return {
    asker,
    expert,
    script(scripts) {
      const requests: Record<Role, ReceivedRequest[]> = { asker: [], expert: [] };
      const { tag } = model.script((request) => {
        const role = request.body.model === expert ? 'expert' : 'asker';
        const number = requests[role].push(request) - 1;
        return scripts[role]({ ...request, number });
      });
      return { tag, ...requests };
    },
  };
}

/** A scripted call of `message_agent`. */
export function handTo(agent: string, task: string): { name: string; args: unknown } {
  return {
    name: 'message_agent',
    args: { agent, task, constraints: 'Be brief.', expecting: 'A number.' },
  };
}
