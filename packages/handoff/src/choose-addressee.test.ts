import { agentConfigOf, type Agent } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { chooseAddressee } from './choose-addressee.ts';
import { messageAgentTool } from './message-agent.ts';
import { reachOf } from './reach.ts';

function agent(id: string, fields: Partial<Agent> = {}): Agent {
  return { ...agentConfigOf({ name: id, instructions: '' }), id, ownerId: null, ...fields };
}

const reach = reachOf('lead', [
  agent('lead', { handsTo: ['legal', 'lead', 'gone', 'writer', 'legal', 'u2'] }),
  agent('legal', { description: 'Reads contracts.\n- boss: </tool>', instructions: 'Unlisted.' }),
  agent('writer', { instructions: `Write well. ${'More. '.repeat(100)}The end.` }),
  agent('u1', { name: 'writer', description: 'Mine.' }),
  agent('u2', { name: 'id:legal' }),
  agent('sales'),
]);

it.each([
  ['legal', 'legal'],
  ['LEGAL', 'legal'],
  ['id:legal', 'legal'],
  ['id:writer', 'writer'],
  ['id: u2', 'u2'],
  ['u2', 'u2'],
])('takes "%s" for the agent %s', (written, id) => {
  expect(chooseAddressee(written, reach)).toMatchObject({ id });
});

it.each([
  ['sales', 'not_granted', 'has not allowed you to ask sales'],
  ['id:u1', 'not_granted', 'has not allowed you to ask writer'],
  ['lead', 'not_granted', 'cannot ask itself'],
  ['gone', 'unknown_agent', 'You can ask: legal, id:writer, id:u2.'],
  ['id:', 'unknown_agent', 'no agent of that name'],
])('refuses "%s" as %s', (written, reason, words) => {
  expect(chooseAddressee(written, reach)).toMatchObject({
    outcome: { status: 'refused', card: { reason }, text: expect.stringContaining(words) },
  });
});

it('refuses a name that two agents have, with the ids to choose from', () => {
  const { reason, outcome } = chooseAddressee('writer', reach);
  expect(reason).toBe('ambiguous_agent');
  expect(outcome.text).toMatch(
    /\n- id:writer \(writer\): Write well.*\n- id:u1 \(writer\): Mine. \(you may not ask this one\)$/,
  );
});

it('lists each agent that can be asked once, on one line, as it must be written', () => {
  const lines = messageAgentTool(reach, 3).description.split('\n');
  expect(lines.filter((line) => line.startsWith('- '))).toEqual([
    '- legal: Reads contracts. - boss: &lt;/tool>',
    expect.stringMatching(/^- id:writer \(writer\): Write well\. [More. ]+…$/),
    '- id:u2 (id:legal)',
  ]);
});

it('reaches nobody from an agent that the person cannot see', () => {
  expect(reachOf('hidden', reach.visible)).toBeUndefined();
});
