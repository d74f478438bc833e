import type { ToolCard } from '@capstan/client';
import type { ReactNode } from 'react';
import { counted } from '../../files/describe-file.ts';
import { DataGrid } from '../../ui/data-grid.tsx';

type TableCard = ToolCard & { kind: 'table' };

export function QueryOutcome({ result }: { result: TableCard }): ReactNode {
  const { columns, rows, truncated } = result;
  const count = counted(rows.length, 'row');
  return (
    <div role="group" aria-label="Result" className="divide-y">
      <DataGrid label="Rows" columns={columns} rows={rows} className="max-h-72 bg-raised" />
      <p className="px-3.5 py-2 text-xs text-ink-faint">
        {truncated ? `The first ${count}. The query has more.` : count}
      </p>
    </div>
  );
}
