import { agentSchema, type ListedTool } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { buildPrompt } from './build-prompt.ts';

const agent = agentSchema.parse({ name: 'helper', instructions: 'Help.' });
const listed = (name: string): ListedTool => ({
  name,
  description: '',
  inputSchema: {},
  hints: {},
});

it('opens every turn alike, and puts what holds for one turn after its message', () => {
  const ask = (message: string, names: string[], setAside?: string[]) =>
    buildPrompt(
      { agent, message, interactive: true },
      { turns: [] },
      { tools: names.map(listed), setAside },
    );
  const first = ask('One', ['b', 'a']);
  const second = ask('Two', ['a', 'b'], ['crm']);

  expect([second.system, second.tools]).toEqual(['Help.', first.tools]);
  expect(second.messages).toEqual([
    { role: 'user', text: expect.stringMatching(/^Two\n\n\[A note from Capstan.*"crm"/) },
  ]);
});
