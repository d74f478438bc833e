import { describeAmount, type SpendFilter, type SpendTotal } from '@capstan/client';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { usePagedResource } from '../data/use-resource.ts';
import { Select } from '../ui/field.tsx';
import { Section } from '../ui/page.tsx';

const MONTHS_OFFERED = 12;
const MONTH = new Intl.DateTimeFormat('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });
const DAY = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric', timeZone: 'UTC' });

/** The latest months, each with its last day as its value. */
function latestMonths(): { value: string; label: string }[] {
  const now = new Date();
  return Array.from({ length: MONTHS_OFFERED }, (_, ago) => {
    const lastDay = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - ago + 1, 0));
    return { value: lastDay.toISOString().slice(0, 10), label: MONTH.format(lastDay) };
  });
}

export function TotalsSection(): ReactNode {
  const [months] = useState(latestMonths);
  const [to, setTo] = useState(months[0]?.value);
  return (
    <Section
      title="What was spent"
      description="Settled model calls, estimates included. Days are those of UTC."
      actions={<Select aria-label="Month" options={months} value={to} onValueChange={setTo} />}
    >
      <div className="grid items-start gap-3 lg:grid-cols-3">
        <Totals title="By day" by="day" to={to} />
        <Totals title="By person" by="user" to={to} />
        <Totals title="By agent" by="agent" to={to} />
      </div>
    </Section>
  );
}

function Totals({ title, ...filter }: SpendFilter & { title: string }): ReactNode {
  const isByDay = filter.by === 'day';
  const totals = usePagedResource(
    (client, page) => client.spending.totals({ ...filter, ...page, limit: 31 }),
    filter,
  );
  const whole = totals.data?.reduce((sum, { usd }) => sum + usd, 0);
  return (
    <section aria-label={title} className="space-y-2 rounded-xl border bg-raised p-3 tabular-nums">
      <h3 className="flex justify-between px-2 text-xs font-medium text-ink-faint">
        {title}
        {isByDay && whole !== undefined && <span>{describeAmount(whole, 'usd')} in all</span>}
      </h3>
      <Loaded resource={totals} what="the spend">
        {(rows) => (
          <Bars
            rows={
              isByDay ? rows.map((row) => ({ ...row, name: DAY.format(new Date(row.key)) })) : rows
            }
          />
        )}
      </Loaded>
    </section>
  );
}

function Bars({ rows }: { rows: SpendTotal[] }): ReactNode {
  if (rows.length === 0) return <p className="px-2 text-ink-faint">Nothing</p>;
  const unit = rows.some(({ usd }) => usd > 0) ? 'usd' : 'tokens';
  const largest = Math.max(...rows.map((row) => row[unit]));
  return (
    <ul className="space-y-1">
      {rows.map((row) => (
        <li key={row.key} className="relative flex items-baseline gap-2 px-2 py-1 text-small">
          <span
            className="absolute inset-y-0 start-0 rounded-md bg-accent-wash"
            style={{ width: `${(row[unit] / largest) * 100}%` }}
          />
          <span title={row.name} className="relative flex-1 truncate">
            {row.name}
          </span>
          <span className="text-xs text-ink-faint">{describeAmount(row.tokens, 'tokens')}</span>
          <span className="min-w-14 text-end font-medium">{describeAmount(row.usd, 'usd')}</span>
        </li>
      ))}
    </ul>
  );
}
