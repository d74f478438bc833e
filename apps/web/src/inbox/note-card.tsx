import { runPath, schedulePath, type InboxNote } from '@capstan/client';
import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { plainText } from '../markdown/plain-text.ts';
import { RunBadge } from '../schedules/badges.tsx';
import { RunRemarks } from '../schedules/run-remarks.tsx';
import { Badge } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';

export function NoteCard({ note, onRead }: { note: InboxNote; onRead: () => void }): ReactNode {
  const { schedule, unread, createdAt } = note;
  const isResult = note.kind === 'result';
  return (
    <article aria-label={schedule.name} className="space-y-1 py-3 ps-7 pe-3">
      <header className="relative flex min-h-7 items-center gap-2">
        {unread && (
          <span
            role="img"
            aria-label="Unread"
            className="absolute -start-4 size-2 rounded-full bg-accent"
          />
        )}
        <Link
          href={isResult ? runPath(schedule.id, note.run.id) : schedulePath(schedule.id)}
          prefetch={false}
          dir="auto"
          className={clsx('truncate hover:underline', unread ? 'font-semibold' : 'font-medium')}
          onClick={unread ? onRead : undefined}
        >
          {schedule.name}
        </Link>
        {isResult ? <RunBadge status={note.run.status} /> : <Badge tone="danger">Paused</Badge>}
        <span className="ms-auto text-small text-ink-faint">
          <RelativeTime time={createdAt} />
        </span>
        {unread && (
          <IconButton icon={Check} size="smallIcon" label="Mark as read" onClick={onRead} />
        )}
      </header>
      <p dir="auto" className="line-clamp-3 wrap-anywhere text-ink-soft">
        {isResult ? plainText(note.run.excerpt) : note.reason}
      </p>
      {isResult && <RunRemarks run={note.run} />}
    </article>
  );
}
