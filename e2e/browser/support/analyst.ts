import { sharedStack, type ScriptedModel, type ScriptedReply } from '@capstan/testkit';
import { it as base } from './fixtures.ts';

/** Its `agent` also has the sandbox, data and report tools. */
export const it = base.extend<{ grants: void }>({
  grants: [
    async ({ agent }, use) => {
      const tools = ['sandbox__*', 'data__*', 'reports__*', `ext__${agent}__*`];
      await sharedStack().admin.applyConfig({
        agents: [{ name: agent, instructions: 'Help.', profile: agent, tools }],
      });
      await use();
    },
    { auto: true },
  ],
});

type Call = NonNullable<ScriptedReply['calls']>[number];

export function python(code: string, rest: object = {}): Call {
  return { name: 'sandbox__run_python', args: { code, ...rest } };
}

/** A message whose turn makes these calls one after another, and then says `text`. */
export function working(model: ScriptedModel, calls: Call[], text = 'Over.'): string {
  return model.script(({ number }) => {
    const call = calls[number];
    return call ? { calls: [call] } : { text };
  }).tag;
}
