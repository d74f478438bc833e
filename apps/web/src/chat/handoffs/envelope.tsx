import { clip, type HopEnvelope } from '@capstan/client';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';

const OPENING_LENGTH = 280;

/** What one agent asked of another, part by part. Long parts start cut. */
export function Envelope({ task, constraints, expecting }: HopEnvelope): ReactNode {
  const [whole, setWhole] = useState(false);
  const isLong = [task, constraints, expecting].some(({ length }) => length > OPENING_LENGTH);
  const shown = (text: string): string => (whole ? text : clip(text, OPENING_LENGTH));
  const terms = Object.entries({ Limits: constraints, Wanted: expecting });
  return (
    <div dir="auto" className="space-y-1 wrap-anywhere whitespace-pre-wrap">
      <p>{shown(task)}</p>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 text-small empty:hidden">
        {terms
          .filter(([, text]) => text.trim())
          .map(([label, text]) => (
            <div key={label} className="contents">
              <dt className="text-ink-faint">{label}</dt>
              <dd className="text-ink-soft">{shown(text)}</dd>
            </div>
          ))}
      </dl>
      {isLong && (
        <Button
          variant="quiet"
          size="small"
          className="-ms-2.5"
          aria-expanded={whole}
          onClick={() => setWhole(!whole)}
        >
          {whole ? 'Show less' : 'Show all'}
        </Button>
      )}
    </div>
  );
}
