import { agentConfigOf } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { newGrantProblems } from './index.ts';

const URL = 'http://127.0.0.1:9/';

function roster(handsTo: string[], url?: string) {
  const agents = [
    { name: 'asker', handsTo, url },
    { name: 'expert' },
    { name: 'elsewhere', url: URL },
  ];
  return { agents: agents.map((agent) => agentConfigOf({ instructions: '', ...agent })) };
}

it('accepts a grant to an agent of the same document, a remote one or a personal one', () => {
  expect(newGrantProblems({ agents: [] }, roster(['expert', 'elsewhere', 'id']), ['id'])).toEqual(
    [],
  );
});

it('refuses a grant to oneself and to nobody', () => {
  expect(newGrantProblems(roster([]), roster(['asker', 'ghost']), [])).toEqual([
    'Agent "asker" cannot hand work to itself.',
    'Agent "asker" cannot hand work to "ghost": no agent has that id.',
  ]);
});

it('refuses grants of a remote agent, also those that it had before it became one', () => {
  for (const before of [roster([], URL), roster(['expert'])]) {
    expect(newGrantProblems(before, roster(['expert'], URL), [])).toEqual([
      expect.stringContaining('"asker" is remote'),
    ]);
  }
});

it('lets one bad grant be removed while another stays', () => {
  expect(newGrantProblems(roster(['asker', 'ghost']), roster(['ghost']), [])).toEqual([]);
});
