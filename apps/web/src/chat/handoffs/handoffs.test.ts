import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { Parts } from '../answer/parts.tsx';
import { OriginLine } from '../origin-line.tsx';
import { HopsContext } from './hops-context.ts';

const to = { id: 'expert', name: 'Expert' };
const ask = { agent: 'Expert', task: '<b>Count</b>', constraints: 'Be brief.', expecting: '' };
const HANDED = { kind: 'handoff', hopId: 'hop', to, repeated: false };

function drawCall(call, hops) {
  const part = { kind: 'tool', id: 'call', name: 'message_agent', status: 'done', ...call };
  const parts = [{ arguments: JSON.stringify(ask), ...part }];
  const drawn = createElement(Parts, { parts, interrupts: [], running: false });
  return renderToStaticMarkup(createElement(HopsContext, { value: hops }, drawn));
}

it('goes by the typed outcome, whatever the result says', () => {
  expect(drawCall({ result: 'Handed to Expert.' })).not.toContain('Handoff to');
  expect(drawCall({ result: 'Refused.', card: HANDED })).toContain('Handoff to Expert');
  const card = { kind: 'handoff_refused', reason: 'too_many' };
  expect(drawCall({ result: 'Handed to Expert.', card })).toMatch(
    /Refused handoff.*as many handoffs as are allowed/,
  );
});

it('shows what was asked as text, and the status, reason and link once they are known', () => {
  const unknown = drawCall({ card: HANDED });
  expect(unknown).toMatch(/&lt;b&gt;Count&lt;\/b&gt;.*Limits.*Be brief\./);
  expect(unknown).not.toMatch(/Wanted|href/);
  const hop = { ...ask, id: 'hop', status: 'expired', reason: 'Too slow.', threadId: 'direct' };
  expect(drawCall({ card: HANDED }, [hop])).toMatch(
    /Out of time.*href="\/threads\/direct#hop-hop".*Too slow\./,
  );
});

it('draws no second card for an ask that was repeated', () => {
  const shown = drawCall({ card: { ...HANDED, repeated: true } });
  expect(shown).toContain('was not asked again');
  expect(shown).not.toContain('Handoff to');
});

it.each(['{"agent":', '[]', '{"agent":{"name":1}}'])('draws the refusal of %s', (text) => {
  const card = { kind: 'handoff_refused', reason: 'invalid_arguments' };
  expect(drawCall({ arguments: text, card })).toContain('another agent');
});

it('names each lost hop above a follow-up, and each agent that answered once', () => {
  const hops = [
    { hopId: '1', to, status: 'answered' },
    { hopId: '2', to, status: 'answered' },
    { hopId: '3', to: { id: 'other', name: 'Other' }, status: 'failed' },
  ];
  const line = createElement(OriginLine, { origin: { kind: 'follow_up', hops }, text: '' });
  expect(renderToStaticMarkup(line).replaceAll(/<[^>]*>/g, '')).toBe(
    'Expert answeredNo answer from Other Failed',
  );
});
