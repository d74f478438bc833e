import { reportPath, schedulePath, type ToolCard, type ToolPart } from '@capstan/client';
import { CalendarClock, ChartColumn, Globe } from 'lucide-react';
import Link from 'next/link';
import { use, type ReactNode } from 'react';
import { CHIP_CLASS, ChipLabel } from '../../files/file-chip.tsx';
import { FileList } from '../../files/file-list.tsx';
import { currentOf, filesMadeBy, FileScopeContext } from '../../files/file-scope.ts';
import { safeUrl } from '../../markdown/safe-url.ts';
import { Remark } from '../answer/notice.tsx';
import { Refusals } from './run-outcome.tsx';

const LINK_CLASS = `${CHIP_CLASS} w-fit transition-colors hover:border-line-strong`;

/** What a person should see of a call without opening its row. */
export function CallProducts({ part }: { part: ToolPart }): ReactNode {
  const scope = use(FileScopeContext);
  const { card } = part;
  // A sub-agent's files stand under its own calls.
  const nested = new Set(filesMadeBy(part.subagent?.parts ?? []).map(({ id }) => id));
  const files = filesMadeBy([part]).filter(({ id }) => !nested.has(id));
  const hasReceipt = files.some((file) => currentOf(file, scope?.files)?.origin === 'result');
  return (
    <div className="flex flex-col gap-2 ps-5.75 pt-1 pb-3.5 empty:hidden">
      {card?.kind === 'run' && <Refusals refusals={card.refusals} />}
      {card?.kind === 'run' && card.notes && <Remark text={card.notes} />}
      {card?.kind === 'report' && <ReportLink {...card} />}
      {card?.kind === 'schedule' && <ScheduleLink {...card} />}
      {card?.kind === 'sources' && <Sources {...card} />}
      {hasReceipt && (
        <p className="text-small text-ink-faint">
          The result was large, so it is kept as a file. The model got a receipt for it.
        </p>
      )}
      <FileList label="Files made" files={files} />
    </div>
  );
}

export function ReportLink({ id, title, version }: ToolCard & { kind: 'report' }): ReactNode {
  return (
    <Link href={reportPath(id)} className={LINK_CLASS}>
      <ChipLabel
        icon={<ChartColumn size={17} className="text-accent" />}
        name={title}
        detail={`Report · version ${version}`}
      />
    </Link>
  );
}

export function ScheduleLink({ id, name }: ToolCard & { kind: 'schedule' }): ReactNode {
  return (
    <Link href={schedulePath(id)} className={LINK_CLASS}>
      <ChipLabel
        icon={<CalendarClock size={17} className="text-accent" />}
        name={name}
        detail="Schedule"
      />
    </Link>
  );
}

function Sources({ sources }: ToolCard & { kind: 'sources' }): ReactNode {
  const links = sources.flatMap(({ url: address, title }) => {
    const url = safeUrl(address, 'link');
    return url ? [{ url, title }] : [];
  });
  if (links.length === 0) return null;
  return (
    <ul aria-label="Sources" className="space-y-0.5 text-small">
      {links.map(({ url, title }, index) => (
        <li key={index}>
          <a
            href={url.href}
            title={url.href}
            target="_blank"
            rel="noopener noreferrer"
            className="group flex w-fit max-w-full items-center gap-2 text-ink-faint"
          >
            <Globe size={13} />
            <bdi className="truncate text-ink-soft group-hover:underline">{title}</bdi>
            {/* The title is a stranger's claim, so it gives way and the host never does. */}
            <span className="max-w-[60%] shrink-0 text-xs wrap-anywhere">{url.host}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
