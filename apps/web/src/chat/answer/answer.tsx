import {
  joinContinued,
  type Interrupt,
  type Spend,
  type Transcript,
  type TranscriptPart,
} from '@capstan/client';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { CostLink } from '../../cost/cost-link.tsx';
import { CodeBlock } from '../../markdown/code-block.tsx';
import { Markdown } from '../../markdown/markdown.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/callout.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { answerText } from './answer-text.ts';
import { describeSpend } from './describe-spend.ts';
import { Notice } from './notice.tsx';
import { splitAnswer } from './structured-answer.ts';
import { Thinking } from './thinking.tsx';
import { ToolRow } from './tool-row.tsx';
import { Working } from './working.tsx';

const STATUS_LABELS: Partial<Record<Transcript['status'], string>> = {
  cancelled: 'Stopped',
  partial: 'Ended early',
};

const FAILURE_TITLES = new Map([
  ['too_large', 'This message is too large for the model'],
  ['malformed_answer', 'The answer does not have the form that was asked for'],
]);

interface AnswerProps {
  turnId: string;
  transcript: Transcript;
  /** Those of this turn. */
  interrupts: Interrupt[];
  spend?: Spend;
  onRetry?: () => void;
  /** Puts the message back in the composer. */
  onEdit?: () => void;
}

export function Answer(props: AnswerProps): ReactNode {
  const { transcript, interrupts } = props;
  const { status } = transcript;
  const { parts, code } = splitAnswer({ ...transcript, parts: joinContinued(transcript.parts) });
  const running = status === 'running';
  return (
    <article aria-label="Answer" aria-busy={running} className="flex flex-col gap-2.5">
      {parts.map((part) => (
        <Part
          key={part.id}
          part={part}
          interrupts={interrupts}
          newest={running && part === parts.at(-1)}
        />
      ))}
      {code && <CodeBlock code={code} language={status === 'failed' ? undefined : 'json'} />}
      {status === 'failed' && <TurnFailure {...props} />}
      {running || status === 'paused' ? (
        <Progress {...props} isWorking={running && !showsOwnProgress(parts)} />
      ) : (
        <Footer {...props} text={code ?? answerText(transcript)} />
      )}
    </article>
  );
}

function Progress(props: AnswerProps & { isWorking: boolean }): ReactNode {
  const { turnId, interrupts, isWorking } = props;
  // A request for budget has the link on its card.
  if (interrupts.some(({ kind, status }) => kind === 'budget' && status === 'open')) return null;
  return (
    <div className="flex min-h-7 items-center text-xs">
      {isWorking && <Working />}
      <span className="ms-auto">
        <CostLink turnId={turnId}>Cost so far</CostLink>
      </span>
    </div>
  );
}

function showsOwnProgress(parts: TranscriptPart[]): boolean {
  const newest = parts.at(-1);
  if (newest?.kind === 'reasoning') return newest.open && newest.text.trim() !== '';
  return parts.some((part) => part.kind === 'tool' && ['running', 'waiting'].includes(part.status));
}

interface PartProps {
  part: TranscriptPart;
  interrupts: Interrupt[];
  /** A part stays open until its model call ends, so only the newest one is still being written. */
  newest: boolean;
}

function Part({ part, interrupts, newest }: PartProps): ReactNode {
  switch (part.kind) {
    case 'text':
      return part.text.trim() && <Markdown text={part.text} streaming={newest && part.open} />;
    case 'reasoning':
      return part.text.trim() && <Thinking text={part.text} inProgress={newest && part.open} />;
    case 'tool':
      return <ToolRow part={part} interrupts={interrupts} />;
    case 'notice':
      return <Notice part={part} interrupts={interrupts} />;
  }
}

function TurnFailure({ transcript: { error }, onRetry, onEdit }: AnswerProps): ReactNode {
  const retry = onRetry && (
    <Button size="small" onClick={onRetry}>
      <RotateCw size={13} />
      Retry
    </Button>
  );
  const edit = onEdit && (
    <Button size="small" onClick={onEdit}>
      Edit
    </Button>
  );
  return (
    <Callout
      tone="danger"
      title={FAILURE_TITLES.get(error?.code ?? '') ?? 'The answer failed'}
      actions={error?.code === 'too_large' ? edit : retry}
    >
      {error?.message}
    </Callout>
  );
}

function Footer({ turnId, transcript, spend, text }: AnswerProps & { text: string }): ReactNode {
  const label = STATUS_LABELS[transcript.status];
  const unspent = transcript.status === 'partial' && 'Nothing spent';
  const cost = spend && (describeSpend(spend) || unspent);
  return (
    <footer className="flex min-h-7 items-center gap-2 text-xs text-ink-faint">
      {text && (
        <span className="-ms-1.5 flex">
          <CopyButton text={text} label="Copy answer" />
        </span>
      )}
      {label && <Badge>{label}</Badge>}
      {cost && <CostLink turnId={turnId}>{cost}</CostLink>}
    </footer>
  );
}
