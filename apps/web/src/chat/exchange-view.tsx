import type { Interrupt } from '@capstan/client';
import { memo, useMemo } from 'react';
import type { Exchange } from '../state/exchange.ts';
import { Answer } from './answer/answer.tsx';
import { OriginLine } from './origin-line.tsx';
import { Question } from './question.tsx';

interface ExchangeViewProps {
  exchange: Exchange;
  /** Those of the whole thread. */
  interrupts: Interrupt[];
  onRetry?: () => void;
  onEdit?: () => void;
}

export const ExchangeView = memo(function ExchangeView(props: ExchangeViewProps) {
  const { exchange, interrupts, ...actions } = props;
  const { turnId, question, origin, files, transcript, spend } = exchange;
  const own = useMemo(
    () => interrupts.filter((interrupt) => interrupt.turnId === turnId),
    [interrupts, turnId],
  );
  return (
    <div className="space-y-5">
      {origin ? (
        <OriginLine origin={origin} text={question} />
      ) : (
        <Question text={question} files={files} />
      )}
      <Answer turnId={turnId} transcript={transcript} interrupts={own} spend={spend} {...actions} />
    </div>
  );
});
