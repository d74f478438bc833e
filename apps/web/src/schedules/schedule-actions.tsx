import { newIdempotencyKey, schedulePath, type Schedule } from '@capstan/client';
import { Play } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useRef, useState, type ReactNode } from 'react';
import { useAction } from '../data/use-action.ts';
import { useWorkspace } from '../session/session.tsx';
import { Button, buttonClass } from '../ui/button.tsx';
import { Failure } from '../ui/callout.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';

interface ScheduleActionsProps {
  schedule: Schedule;
  onChanged: () => Promise<unknown>;
}

export function ScheduleActions({ schedule, onChanged }: ScheduleActionsProps): ReactNode {
  const { id, name, enabled } = schedule;
  const workspace = useWorkspace();
  const { client, notes } = workspace;
  // Whoever has lost the right can still pause or delete what they began with it.
  const mayKeep = workspace.may('schedules.create');
  const router = useRouter();
  const [deleting, setDeleting] = useState(false);
  const action = useAction((act: () => Promise<unknown>) => act().finally(onChanged));
  // It lasts until a run is confirmed, so that trying again after a lost response starts no second.
  const runKey = useRef<string>(undefined);

  async function runNow(): Promise<void> {
    await client.schedules.runNow(id, (runKey.current ??= newIdempotencyKey()));
    runKey.current = undefined;
  }

  async function remove(): Promise<void> {
    await client.schedules.delete(id);
    void notes.unread.refresh();
    router.replace('/schedules');
  }

  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button
          size="small"
          variant="primary"
          disabled={action.pending || !mayKeep}
          onClick={({ detail: clicks }) => clicks < 2 && action.run(runNow)}
        >
          <Play size={13} />
          Run now
        </Button>
        <Button
          size="small"
          disabled={action.pending || !(enabled || mayKeep)}
          onClick={() => action.run(() => client.schedules.update(id, { enabled: !enabled }))}
        >
          {enabled ? 'Pause' : 'Resume'}
        </Button>
        {mayKeep && (
          <Link href={`${schedulePath(id)}/edit`} className={buttonClass({ size: 'small' })}>
            Edit
          </Link>
        )}
        <Button size="small" variant="quiet" className="ms-auto" onClick={() => setDeleting(true)}>
          Delete
        </Button>
      </div>
      <Failure error={action.error} />
      {deleting && (
        <ConfirmDialog
          title="Delete this schedule?"
          action="Delete"
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        >
          “{name}” goes for good, with the records of all its runs. A run that is under way is
          stopped.
        </ConfirmDialog>
      )}
    </>
  );
}
