import type { Schedule } from '@capstan/client';
import { expect, it } from 'vitest';
import { readChange } from './read-change.ts';

const STORED = {
  cadence: { kind: 'weekly', days: ['fri'], time: '17:30' },
  timeZone: 'Europe/Oslo',
  budget: { usd: 1, seconds: 60 },
  approvals: { onApproval: 'wait', skip: ['ext__crm__note'] },
} satisfies Partial<Schedule>;
const { cadence, timeZone, approvals } = STORED;

it.each([
  [{}, {}],
  [
    { name: 'Digest', profile: false as const },
    { name: 'Digest', profile: null },
  ],
  [{ at: '08:00' }, { cadence: { ...cadence, time: '08:00' }, timeZone }],
  [{ daily: true }, { cadence: { kind: 'daily', time: '17:30' }, timeZone }],
  [{ timeZone: 'UTC' }, { cadence, timeZone: 'UTC' }],
  [{ maxTokens: '5,000', maxUsd: 'none' }, { budget: { tokens: 5000, seconds: 60 } }],
  [{ onApproval: 'refuse' as const }, { approvals: { ...approvals, onApproval: 'refuse' } }],
  [{ skipApprovals: 'none' }, { approvals: { onApproval: 'wait', skip: [] } }],
  [{ skipApprovals: 'a__b, c__d' }, { approvals: { onApproval: 'wait', skip: ['a__b', 'c__d'] } }],
])('changes what %j names, and nothing else', (flags, change) => {
  expect(readChange(flags, STORED)).toStrictEqual(change);
});

it('does not take a prompt for the tools whose approval is skipped', () => {
  expect(() => readChange({ skipApprovals: 'Send the digest' })).toThrow('--skip-approvals takes');
});
