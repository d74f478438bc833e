import { reportPath, type Interrupt } from '@capstan/client';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useResource } from '../data/use-resource.ts';

/** Names the report that a call would act on, since the call itself has only its id. */
export function ReportInQuestion({ tool, args }: Pick<Interrupt, 'tool' | 'args'>): ReactNode {
  return tool.startsWith('reports__') && typeof args.id === 'string' && <Named id={args.id} />;
}

function Named({ id }: { id: string }): ReactNode {
  const { data: report } = useResource((client) => client.reports.get(id), id);
  return (
    report && (
      <p className="wrap-anywhere text-ink-soft">
        The report is{' '}
        <Link href={reportPath(id)} className="font-medium text-accent hover:underline">
          <bdi>{report.definition.title}</bdi>
        </Link>
        .{report.space !== null && ` It is shared in the space “${report.space}”.`}
      </p>
    )
  );
}
