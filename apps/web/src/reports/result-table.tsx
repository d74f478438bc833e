import { isNumeric, type QueryResult } from '@capstan/client';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Value } from './figures.ts';

export function ResultTable({ label, result }: { label: string; result: QueryResult }): ReactNode {
  const alignments = result.columns.map((column) =>
    isNumeric(column) ? 'text-end tabular-nums' : 'text-start',
  );
  return (
    <div tabIndex={0} className="-mx-2 max-h-96 overflow-auto">
      <table aria-label={label} className="w-full">
        <thead className="sticky top-0 bg-raised text-xs text-ink-faint">
          <tr>
            {result.columns.map(({ name }, index) => (
              <th key={index} className={clsx('px-2 py-1.5 font-medium', alignments[index])}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {result.rows.map((row, number) => (
            <tr key={number} className="border-t">
              {row.map((value, index) => (
                <td key={index} className={clsx('px-2 py-1.5 align-top', alignments[index])}>
                  <bdi className="inline-block w-max max-w-80 wrap-anywhere whitespace-pre-wrap">
                    {describeCell(value)}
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

// Without separators, since a year or an id is a number too. The last digits of a sum of doubles are noise.
function describeCell(value: Value): string {
  const isFraction = typeof value === 'number' && !Number.isInteger(value);
  return String(isFraction ? Number(value.toPrecision(15)) : (value ?? ''));
}
