import { isNumeric } from '@capstan/client';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface DataGridProps {
  label: string;
  columns: { name: string; type: string }[];
  rows: (string | number | boolean | null)[][];
  /** Such as its greatest height. */
  className?: string;
}

/** A query's rows, exactly as they came. Unlike `Table`, it keeps its columns on a phone, and scrolls. */
export function DataGrid({ label, columns, rows, className }: DataGridProps): ReactNode {
  const alignments = columns.map((column) => (isNumeric(column) ? 'text-end' : 'text-start'));
  return (
    <div tabIndex={0} className={clsx('overflow-auto -outline-offset-2', className)}>
      <table aria-label={label} className="w-full text-small tabular-nums">
        <thead className="sticky top-0 bg-raised text-xs text-ink-faint shadow-[0_1px_var(--color-line)]">
          <tr>
            {columns.map(({ name, type }, index) => (
              <th
                key={index}
                title={type.toLowerCase()}
                className={clsx('px-3 py-1.5 font-medium whitespace-nowrap', alignments[index])}
              >
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y">
          {rows.map((row, rowIndex) => (
            <tr key={rowIndex}>
              {row.map((value, index) => (
                <td key={index} className={clsx('px-3 py-1 align-top', alignments[index])}>
                  <bdi className="inline-block w-max max-w-80 wrap-anywhere whitespace-pre-wrap">
                    {value === null ? <i className="text-ink-faint">null</i> : String(value)}
                  </bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
