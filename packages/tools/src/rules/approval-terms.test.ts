import type { Permission, Unattended } from '@capstan/contracts';
import { expect, it } from 'vitest';
import { approvalTerms, skipsApproval } from './approval-terms.ts';

const TOOLS = ['ext__crm__erase', 'ext__crm__send', 'ext__mail__send'];

function skipped(
  skip: Unattended['skip'],
  permissions: Permission[] = ['approvals.skip'],
): string[] {
  const unattended = { onApproval: 'refuse', skip } as const;
  const terms = approvalTerms({ skipApprovals: false, unattended }, permissions);
  return TOOLS.filter((name) => skipsApproval(terms, { name }));
}

it('skips approval for the tools that were named, or for all', () => {
  expect(skipped([])).toEqual([]);
  expect(skipped(['ext__crm__send'])).toEqual(['ext__crm__send']);
  expect(skipped(['ext__crm__*'])).toEqual(['ext__crm__erase', 'ext__crm__send']);
  expect(skipped('all')).toEqual(TOOLS);
});

it('skips nothing for somebody who has lost the right', () => {
  expect(skipped('all', ['chat'])).toEqual([]);
  expect(approvalTerms({ skipApprovals: true }, ['chat'])).toEqual({ skipped: [], waits: true });
});
