import type { Cadence, Schedule } from '@capstan/client';
import { expect, it } from 'vitest';
import { changeOf, definitionOf, fieldsOf, type ScheduleFields } from './schedule-draft.ts';

const DEFINITION = {
  name: 'Digest',
  prompt: 'Sum up the day.\n',
  cadence: { kind: 'daily', time: '09:00' },
  timeZone: 'Europe/Oslo',
  profile: null,
  budget: { usd: 1 },
  approvals: { onApproval: 'wait', skip: ['ext__crm__note'] },
};
const SCHEDULE = { ...DEFINITION, agent: { id: 'a1', name: 'Helper' } } as Schedule;
const OPENED = fieldsOf(SCHEDULE);

it.each<Cadence>([
  { kind: 'interval', minutes: 90 },
  { kind: 'interval', minutes: 2880 },
  { kind: 'weekly', days: ['mon', 'sun'], time: '00:00' },
  { kind: 'monthly', day: 31, time: '23:59' },
  { kind: 'monthly', day: 'last', time: '02:30' },
  { kind: 'cron', expression: '*/5 * * * *' },
])('gives back the schedule that it was opened with, for %j', (cadence) => {
  const definition = definitionOf(fieldsOf({ ...SCHEDULE, cadence }), {});
  expect(definition).toEqual({ ...DEFINITION, agent: 'a1', cadence });
});

it('sends only what was edited, even if the agent has since undercut a limit', () => {
  const usual = { usd: 0.5 };
  expect(changeOf(OPENED, { ...OPENED, time: '10:00' }, usual)).toEqual({
    cadence: { kind: 'daily', time: '10:00' },
  });
  const limits = { ...OPENED.limits, usd: '' };
  expect(changeOf(OPENED, { ...OPENED, limits }, usual)).toEqual({ budget: {} });
});

it('skips no tool that is still typed in a hidden field', () => {
  const { approvals } = definitionOf({ ...OPENED, skip: 'none' }, {});
  expect(approvals).toEqual({ onApproval: 'wait', skip: [] });
});

it.each<[Partial<ScheduleFields>, string]>([
  [{ name: ' ' }, 'Give the schedule a name'],
  [{ prompt: '\n' }, 'Write what the agent should do'],
  [{ kind: 'interval', count: '1.5' }, 'whole number'],
  [{ kind: 'weekly', days: [] }, 'at least one day'],
  [{ skippedTools: [] }, 'Name the tools'],
])('says what is wrong with %j', (edit, words) => {
  expect(() => definitionOf({ ...OPENED, ...edit }, {})).toThrow(words);
});
