import type { AuditEntry } from '@capstan/client';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { InfoDialog } from '../ui/dialog.tsx';
import { LabelledLines } from '../ui/labelled-lines.tsx';
import { describeDetail } from './describe-detail.ts';

interface EntryDialogProps {
  entry: AuditEntry;
  onShowTurn: (turnId: string) => void;
  onClose: () => void;
}

export function EntryDialog({ entry, onShowTurn, onClose }: EntryDialogProps): ReactNode {
  const { turnId } = entry;
  const facts = Object.entries({
    Person: entry.userName,
    'User id': entry.userId,
    Agent: entry.agent,
    Subject: entry.subject,
    Outcome: entry.outcome,
    Digest: entry.digest,
    Turn: turnId,
    Call: entry.callId,
  }).filter(([, text]) => text);
  return (
    <InfoDialog
      wide
      title={entry.action}
      description={`Entry ${entry.id}, ${new Date(entry.at).toLocaleString()}`}
      onClose={onClose}
    >
      <LabelledLines className="border-t pt-4" lines={facts} />
      <LabelledLines className="border-t pt-4" lines={describeDetail(entry)} />
      {turnId && (
        <Button size="small" onClick={() => onShowTurn(turnId)}>
          Show this turn’s entries
        </Button>
      )}
    </InfoDialog>
  );
}
