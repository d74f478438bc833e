import type { DataPanel, QueryResult } from '@capstan/client';
import { Download } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Loaded } from '../data/loaded.tsx';
import type { Resource } from '../data/resource.ts';
import { useAction } from '../data/use-action.ts';
import { IconButton } from '../ui/button.tsx';
import { Failure } from '../ui/callout.tsx';
import { DataGrid } from '../ui/data-grid.tsx';
import { describeFigure, obstacleTo, valuesOf, withoutNoise } from './figures.ts';

// Recharts is large, and not every report has a chart.
const Chart = lazy(async () => ({ default: (await import('./chart.tsx')).Chart }));

interface DataPanelProps {
  panel: DataPanel;
  result: Resource<QueryResult>;
  exportCsv: () => Promise<Blob>;
}

export function DataPanelView({ panel, result, exportCsv }: DataPanelProps): ReactNode {
  const title = panel.title || (panel.type === 'count' ? panel.value : panel.query);
  const state = useStore(result.store);
  const download = useAction(async () => save(await exportCsv(), `${title}.csv`));
  return (
    <section aria-label={title} className="h-full space-y-2 rounded-xl border bg-raised p-4 pt-3">
      <div className="flex min-h-7 items-center justify-between gap-2">
        <h2 dir="auto" className="min-w-0 font-medium wrap-anywhere text-ink-soft">
          {title}
        </h2>
        {panel.type !== 'count' && (
          <IconButton
            icon={Download}
            label="Export CSV"
            size="smallIcon"
            disabled={download.pending}
            onClick={() => download.run()}
          />
        )}
      </div>
      <Failure error={download.error} />
      <Loaded resource={{ ...state, refresh: result.refresh }} what="this panel">
        {(loaded) => <Content panel={panel} title={title} result={loaded} />}
      </Loaded>
    </section>
  );
}

function Content(props: { panel: DataPanel; title: string; result: QueryResult }): ReactNode {
  const { panel, title, result } = props;
  const obstacle = obstacleTo(panel, result);
  if (obstacle) return <p className="py-2 text-ink-faint">{obstacle}</p>;
  if (panel.type === 'count') {
    return (
      <p className="text-2xl font-semibold tracking-tight wrap-anywhere tabular-nums sm:text-3xl">
        {describeFigure(valuesOf(result, panel.value)[0])}{' '}
        <span className="text-base font-normal text-ink-faint">{panel.unit}</span>
      </p>
    );
  }
  return (
    <>
      {panel.type === 'table' ? (
        <DataGrid
          label={title}
          columns={result.columns}
          rows={result.rows.map((row) => row.map(withoutNoise))}
          className="-mx-3 max-h-96"
        />
      ) : (
        <Suspense fallback={<div className="h-72" />}>
          <Chart panel={panel} title={title} result={result} />
        </Suspense>
      )}
      {result.truncated && (
        <p className="text-small text-ink-faint">
          These are the first {result.rows.length.toLocaleString()} rows. Export the rest as CSV.
        </p>
      )}
    </>
  );
}

function save(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
