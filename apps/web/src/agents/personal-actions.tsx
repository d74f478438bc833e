import type { PersonalAgent } from '@capstan/client';
import { useState, type ReactNode } from 'react';
import { useWorkspace } from '../session/session.tsx';
import { Button } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { PersonalAgentDialog } from './personal-agent-dialog.tsx';

interface PersonalActionsProps {
  agent: PersonalAgent;
  onChanged: () => Promise<unknown>;
}

/** Remove and Edit, as far as this person may. */
export function PersonalActions({ agent, onChanged }: PersonalActionsProps): ReactNode {
  const workspace = useWorkspace();
  const [opened, setOpened] = useState<'edit' | 'remove'>();
  const close = (): void => setOpened(undefined);
  const isOwn = !agent.shared && agent.maker.id === workspace.me.id;
  const mayManage = workspace.may('config.manage');
  const mayEdit = agent.shared ? mayManage : isOwn && workspace.may('agents.create');
  return (
    <>
      {(isOwn || mayManage) && (
        <Button
          variant="quiet"
          size="small"
          aria-label={`Remove ${agent.name}`}
          onClick={() => setOpened('remove')}
        >
          Remove
        </Button>
      )}
      {mayEdit && (
        <Button
          variant="quiet"
          size="small"
          aria-label={`Edit ${agent.name}`}
          onClick={() => setOpened('edit')}
        >
          Edit
        </Button>
      )}
      {opened === 'edit' && (
        <PersonalAgentDialog agent={agent} onSaved={onChanged} onClose={close} />
      )}
      {opened === 'remove' && (
        <ConfirmDialog
          title={`Remove ${agent.name}?`}
          action="Remove"
          onConfirm={() => workspace.client.agents.remove(agent.id).then(onChanged)}
          onClose={close}
        >
          Its chats can still be read, but not continued, and its schedules can no longer run.
        </ConfirmDialog>
      )}
    </>
  );
}
