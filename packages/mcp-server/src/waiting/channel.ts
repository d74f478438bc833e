import type { Asking, McpApprovalMode, Permission } from '@capstan/contracts';
import type { ElicitationMode } from '../served-tool.ts';

export interface Audience {
  setting: McpApprovalMode;
  permissions: Permission[];
  /** What the client can do. */
  modes: ElicitationMode[];
}

/** How to put an interrupt to the person. Undefined means a link in the call's content. */
export function channelFor(asking: Asking, audience: Audience): ElicitationMode | undefined {
  return acceptable(asking, audience).find((mode) => audience.modes.includes(mode));
}

function acceptable(asking: Asking, { setting, permissions }: Audience): ElicitationMode[] {
  if (setting === 'off') return [];
  if (asking.kind === 'question' || asking.kind === 'input') {
    // An answer grants nothing, so the client's word will do. A server's link is shown only on our page.
    return asking.kind === 'input' && asking.request.mode === 'url' ? ['url'] : ['form', 'url'];
  }
  if (setting !== 'permission') return [setting];
  return permissions.includes('approvals.skip') ? ['form'] : ['url'];
}
