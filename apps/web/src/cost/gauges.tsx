import {
  describeAmount,
  ECONOMY_SHARE,
  type Gauge,
  type TurnCost,
  type Unit,
} from '@capstan/client';
import type { ReactNode } from 'react';
import { LimitBar } from '../ui/limit-bar.tsx';
import { describeCount, describeDuration } from './figures.ts';

const WORDS: Record<Unit, { title: string; describe: (amount: number) => string }> = {
  usd: { title: 'Dollars', describe: (amount) => describeAmount(amount, 'usd') },
  tokens: { title: 'Tokens', describe: describeCount },
  seconds: { title: 'Time', describe: describeDuration },
  calls: { title: 'Model calls', describe: describeCount },
};

export function Gauges({ cost }: { cost: TurnCost }): ReactNode {
  const { gauges, turn, unpricedOnly, economizing } = cost;
  const { estimatedUsd, unpriced } = turn.spend;
  const notes: Record<Unit, (string | false)[]> = {
    usd: [
      sharedNote(cost, 'usd'),
      estimatedUsd > 0 && `${describeAmount(estimatedUsd, 'usd')} of it estimated`,
      unpriced && 'Leaves out models without a price',
      economizing && `Economizing since ${ECONOMY_SHARE * 100}%`,
    ],
    tokens: [sharedNote(cost, 'tokens'), unpricedOnly && 'Counts only models without a price'],
    seconds: ['Pauses don’t count'],
    calls: ['A guard against loops'],
  };
  return (
    <div className="grid grid-cols-2 gap-3 lg:grid-cols-4">
      {(Object.keys(WORDS) as Unit[]).map((unit) => (
        <GaugeCard key={unit} unit={unit} gauge={gauges[unit]} notes={notes[unit]} />
      ))}
    </div>
  );
}

function sharedNote({ shared }: TurnCost, unit: Unit): string | false {
  const { describe } = WORDS[unit];
  const chain = shared.find((limit) => limit.unit === unit);
  return !!chain && `All turns of its handoff: ${describe(chain.used)} of ${describe(chain.limit)}`;
}

function GaugeCard(props: { unit: Unit; gauge: Gauge; notes: (string | false)[] }): ReactNode {
  const { title, describe } = WORDS[props.unit];
  const { limit, granted, used, reserved } = props.gauge;
  const against = limit === null ? 'no limit' : `of ${describe(limit)}`;
  const notes = [
    reserved > 0 && `${describe(reserved)} reserved`,
    granted > 0 && `Raised by ${describe(granted)}`,
    ...props.notes,
  ].filter((note) => note !== false);
  return (
    <section aria-label={title} className="space-y-2 rounded-xl border bg-raised p-3">
      <h2 className="text-xs font-medium text-ink-faint">{title}</h2>
      <p className="flex flex-wrap items-baseline gap-x-1.5">
        <span className="text-lg leading-tight font-semibold">{describe(used)}</span>{' '}
        <span className="text-small text-ink-faint">{against}</span>
      </p>
      {limit !== null && (
        <LimitBar
          label={title}
          text={`${describe(used)} ${against}`}
          {...{ limit, used, reserved }}
        />
      )}
      <ul className="text-xs leading-5 text-ink-faint empty:hidden">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </section>
  );
}
