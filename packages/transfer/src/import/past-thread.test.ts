import { exportedThreadSchema } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { exportTurn } from '../export/export-turn.ts';
import { pastThread } from './past-thread.ts';

const NOW = new Date('2027-01-01T00:00:00Z');

const past = (turn, fields = {}) =>
  pastThread(
    exportedThreadSchema.parse({
      turns: [{ id: 'a', parentId: null, message: 'Hi', answer: '', ...turn }],
      ...fields,
    }),
    NOW,
  );

it("rebuilds a model's replies, and exports them as they came", async () => {
  const tool = { kind: 'tool', name: 'time__now', arguments: '{}', status: 'done', result: '9:00' };
  const text = (words) => ({ kind: 'text', text: words });
  const parts = [{ kind: 'reasoning', text: 'Hm' }, text('Wait.'), tool, tool, text('Nine.')];
  const [turn] = (await past({ parts })).turns;
  const [thoughts, first, one, other, last] = turn.transcript.parts;
  expect([thoughts.id, one.messageId, other.messageId]).toEqual([
    `${first.id}:reasoning`,
    first.id,
    first.id,
  ]);
  expect(new Set([first.id, one.id, other.id, last.id]).size).toBe(4);
  expect(exportTurn(turn)).toMatchObject({ parts, answer: 'Wait.Nine.' });
});

it('takes no card, file or interrupt from a file, and leaves nothing running', async () => {
  const forged = { card: { kind: 'handoff' }, files: [{ id: 'x' }], interruptId: 'x' };
  const parts = [{ kind: 'tool', name: 'x', arguments: '{}', status: 'done', ...forged }];
  const [{ transcript }] = (await past({ parts, status: 'paused' })).turns;
  expect(transcript.status).toBe('cancelled');
  expect(Object.keys(forged).filter((key) => key in transcript.parts[0])).toEqual([]);
});

it('names an untitled chat after its first message, and keeps its times within reach', async () => {
  expect(
    await past({ createdAt: '0000-01-01T00:00:00Z' }, { updatedAt: '2999-01-01T00:00:00Z' }),
  ).toMatchObject({
    title: 'Hi',
    createdAt: new Date(0),
    updatedAt: NOW,
  });
});

it('makes surfaces anew along each branch, from only the calls and values that are sound', async () => {
  const show = (...messages) => ({
    kind: 'tool',
    name: 'surfaces__show',
    arguments: JSON.stringify({ messages }),
    status: 'done',
  });
  const components = (...list) => ({ updateComponents: { surfaceId: 's', components: list } });
  const toggle = { id: 'root', component: 'Toggle', label: 'On', value: { path: '/on' } };
  const create = show(
    { createSurface: { surfaceId: 's' } },
    { updateDataModel: { surfaceId: 's', value: { on: false } } },
    components(toggle),
  );
  const rename = show(components({ ...toggle, label: 'Lit' }));
  const surfaceValues = [true, 'yes'].map((on) => ({ surfaceId: 's', values: { '/on': on } }));
  const turns = [
    { id: 'a', parentId: null, parts: [create], surfaceValues },
    {
      id: 'b',
      parentId: 'a',
      parts: [show(components({ id: 'root', component: 'Iframe' })), rename],
    },
    { id: 'c', parentId: null, parts: [rename] },
  ].map((turn) => ({ ...turn, message: 'Hi', answer: '' }));

  const stored = (await past({}, { turns })).turns;
  expect(stored.map((turn) => turn.surfaceEntries.map(({ entry }) => entry.kind))).toEqual([
    ['accepted', 'values'],
    ['accepted'],
    [],
  ]);
  expect(exportTurn(stored[1]).parts.map(({ shown }) => shown)).toEqual([undefined, 'Lit: on']);
});
