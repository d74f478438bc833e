import type { Permission, TurnCommand } from '@capstan/contracts';
import { isGranted, type ToolIdentity } from './grants.ts';

/** What a job does about calls that need approval. */
export interface ApprovalTerms {
  /** The tools that run without it, written like grants. */
  skipped: string[];
  /** Whether any other call waits for the person. If not, it is refused. */
  waits: boolean;
}

/** `permissions` are those that the job has now, so a right that is taken away ends at once. */
export function approvalTerms(
  { skipApprovals, unattended }: Pick<TurnCommand, 'skipApprovals' | 'unattended'>,
  permissions: Permission[],
): ApprovalTerms {
  const chosen = skipApprovals || unattended?.skip === 'all' ? ['*'] : (unattended?.skip ?? []);
  return {
    skipped: permissions.includes('approvals.skip') ? chosen : [],
    waits: unattended?.onApproval !== 'refuse',
  };
}

export function skipsApproval({ skipped }: ApprovalTerms, tool: ToolIdentity): boolean {
  return isGranted(tool, skipped);
}
