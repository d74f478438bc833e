import { CapstanError, type Hop } from '@capstan/client';
import { expect, it } from 'vitest';
import { awaitFollowUp } from './await-follow-up.ts';

const ENDED = { endedAt: '2030-01-01T00:00:00.000Z' };
const ADMITTED = { ...ENDED, followUp: { status: 'admitted', turnId: 'later' } } as const;
const DROPPED = { ...ENDED, followUp: { status: 'none' } } as const;

const hop = (status: Hop['status'], rest: Partial<Hop> = {}) =>
  ({
    id: 'hop',
    to: { id: 'expert', name: 'Expert' },
    task: 'Count\nthem',
    status,
    reason: null,
    pausedTurnIds: [],
    followUp: { status: 'pending' },
    endedAt: null,
    ...rest,
  }) as Hop;

/** Each reading is what one poll finds. */
async function wait(readings: (Hop[] | Error)[], canAnswer = true) {
  const lines: string[] = [];
  const attended: string[] = [];
  const watch = {
    async read() {
      const next = readings.shift()!;
      if (next instanceof Error) throw next;
      return next;
    },
    remark: (line: string) => void lines.push(line),
    pause: { attend: async (turnId: string) => attended.push(turnId) > 0 && canAnswer },
    stop: new AbortController().signal,
  };
  return { end: await awaitFollowUp(watch, 0), lines, attended };
}

it('tells each change of each hop once, through an outage', async () => {
  const other = { id: 'other', task: 'Weigh them', ...ENDED, reason: 'It broke.' };
  const { end, lines } = await wait([
    [hop('running'), hop('queued', { ...other, reason: null, endedAt: null })],
    new TypeError('fetch failed'),
    [hop('running'), hop('failed', other)],
    [hop('answered', ADMITTED), hop('failed', { ...other, ...ADMITTED })],
  ]);
  expect(end).toEqual({ outcome: 'admitted', turnId: 'later' });
  expect(lines).toEqual([
    'Waiting for Expert. Ctrl-C stops that work.',
    '⇢ Expert, "Count them": Working',
    '⇢ Expert, "Weigh them": Queued',
    '⇢ Expert, "Weigh them": Failed. It broke.',
    '⇢ Expert, "Count them": Answered',
  ]);
});

it('puts the question of an agent that was asked to the person, or leaves it open', async () => {
  const asking = [hop('waiting', { pausedTurnIds: ['theirs'] })];
  expect(await wait([asking, [hop('answered', ADMITTED)]])).toMatchObject({
    end: { outcome: 'admitted' },
    attended: ['theirs'],
  });
  expect((await wait([asking], false)).end).toEqual({ outcome: 'paused' });
});

it.each([
  ['stopped', 'stopped'],
  ['closed', 'none'],
] as const)('waits for no follow-up of a hop that was %s', async (status, outcome) => {
  expect((await wait([[hop(status, DROPPED)]])).end).toEqual({ outcome });
});

it('gives up when the thread is gone', async () => {
  const gone = new CapstanError({ status: 404, code: 'not_found', title: '', detail: 'Gone.' });
  await expect(wait([gone])).rejects.toThrow('Gone.');
});
