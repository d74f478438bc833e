import { expect, it } from 'vitest';
import { describeApprovals } from './describe-schedule.ts';

it('says what becomes of the calls whose approval cannot be skipped', () => {
  expect(describeApprovals({ onApproval: 'wait', skip: 'all' })).toBe(
    'Approvals are skipped. Calls that always need one wait in the inbox.',
  );
  expect(describeApprovals({ onApproval: 'refuse', skip: ['ext__crm__*'] })).toBe(
    'Run without approval: ext__crm__*. Other calls that need it are refused and reported.',
  );
});
