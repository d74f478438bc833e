import type { FileRef } from '@capstan/client';
import { useState, type ReactNode } from 'react';
import { FileList } from '../files/file-list.tsx';
import { Button } from '../ui/button.tsx';

// A pasted document would push its answer out of sight, and take seconds to lay out.
const OPENING_LENGTH = 1500;

export function Question({ text, files }: { text: string; files: FileRef[] }): ReactNode {
  return (
    <div className="space-y-2">
      <FileList label="Files of the message" files={files} sent />
      <article
        aria-label="Question"
        className="ms-auto w-fit max-w-[85%] rounded-2xl bg-wash px-4 py-2"
      >
        <LongText text={text} />
      </article>
    </div>
  );
}

export function LongText({ text }: { text: string }): ReactNode {
  const [whole, setWhole] = useState(false);
  const isLong = text.length > OPENING_LENGTH;
  const opening = `${text.slice(0, OPENING_LENGTH).replace(/\p{Surrogate}$/u, '')}…`;
  return (
    <>
      <p dir="auto" className="text-reading wrap-anywhere whitespace-pre-wrap">
        {isLong && !whole ? opening : text}
      </p>
      {isLong && (
        <Button
          variant="quiet"
          size="small"
          className="-ms-2.5 mt-1"
          aria-expanded={whole}
          onClick={() => setWhole(!whole)}
        >
          {whole ? 'Show less' : 'Show all'}
        </Button>
      )}
    </>
  );
}
