import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useResource } from '../data/use-resource.ts';
import { RunRemarks } from '../schedules/run-remarks.tsx';
import { useWorkspace } from '../session/session.tsx';

/** Says what a run's note in the inbox would, which therefore counts as read. */
export function RunReport({ scheduleId, runId }: { scheduleId: string; runId: string }): ReactNode {
  const { notes } = useWorkspace();
  const { data: run, refresh } = useResource(
    ({ schedules }) => schedules.getRun(scheduleId, runId),
    runId,
  );
  const hasUnreadNote = useStore(notes.unread.store, ({ data }) =>
    data?.items.some((note) => note.kind === 'result' && note.run.id === runId),
  );
  useEffect(() => {
    if (!hasUnreadNote) return;
    void refresh();
    // If this fails, the note stays unread.
    notes.markAllRead(runId).catch(() => {});
  }, [hasUnreadNote, notes, refresh, runId]);
  return run && <RunRemarks run={run} />;
}
