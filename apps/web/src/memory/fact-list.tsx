import type { Fact, WeighedFact } from '@capstan/client';
import { History, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { SourceLink } from './source-link.tsx';
import { CATEGORY_WORDS, STATUS_WORDS } from './words.ts';

export type FactAction = 'edit' | 'history' | 'erase';

/** Only an active fact has a weight. */
export type ShownFact = Fact & { weight?: WeighedFact };

interface FactListProps {
  facts: ShownFact[];
  /** Every fact, by its id, for naming what took one's place. */
  all: Map<string, Fact>;
  onAction: (action: FactAction, fact: Fact) => void;
}

export function FactList({ facts, all, onAction }: FactListProps): ReactNode {
  return (
    <ul className="divide-y rounded-xl border bg-raised">
      {facts.map((fact) => (
        <li key={fact.id} className="flex items-start gap-2 py-2.5 ps-3 pe-2">
          <div className="min-w-0 flex-1 space-y-1">
            <p dir="auto" className="wrap-anywhere whitespace-pre-wrap">
              {fact.text}
            </p>
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-small text-ink-faint">
              <Badge>{CATEGORY_WORDS[fact.category]}</Badge>
              <RelativeTime time={fact.lastStatedAt} />
              {fact.mentions > 1 && <span>Said {fact.mentions} times</span>}
              {fact.madeFrom.length > 0 && <span>Merged from {fact.madeFrom.length} facts</span>}
              {fact.weight && <Weight {...fact.weight} />}
              {fact.source && <SourceLink source={fact.source} />}
            </div>
            {fact.status !== 'active' && (
              <Fate fact={fact} successor={all.get(fact.replacedBy ?? '')} />
            )}
          </div>
          <div className="flex">
            {fact.status === 'active' && (
              <IconButton
                icon={Pencil}
                size="smallIcon"
                label="Edit"
                onClick={() => onAction('edit', fact)}
              />
            )}
            <IconButton
              icon={History}
              size="smallIcon"
              label="History"
              onClick={() => onAction('history', fact)}
            />
            <IconButton
              icon={Trash2}
              size="smallIcon"
              label="Erase"
              onClick={() => onAction('erase', fact)}
            />
          </div>
        </li>
      ))}
    </ul>
  );
}

function Fate({ fact, successor }: { fact: Fact; successor?: Fact }): ReactNode {
  return (
    <p className="text-small wrap-anywhere text-ink-soft">
      {STATUS_WORDS[fact.status]} <RelativeTime time={fact.changedAt} />
      {successor && (
        <>
          . In its place: <bdi>{successor.text}</bdi>
        </>
      )}
    </p>
  );
}

function Weight({ salience, due }: WeighedFact): ReactNode {
  const [recency, repetition, category, total] = [
    salience.recency,
    salience.repetition,
    salience.category,
    salience.total,
  ].map((part) => part.toFixed(2));
  return (
    <>
      <span>
        Salience {total} = recency {recency} + repetition {repetition} + category {category}
      </span>
      {due && <Badge tone="warning">{due === 'stale' ? 'Stale' : 'Over capacity'}</Badge>}
    </>
  );
}
