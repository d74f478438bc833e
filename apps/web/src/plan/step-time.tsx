import { isFinalStep, type StepState } from '@capstan/client';
import type { ReactNode } from 'react';
import { describeDuration } from '../cost/figures.ts';
import { useNow } from '../ui/relative-time.tsx';

const SECOND_MS = 1000;

export function StepTime({ step }: { step: StepState }): ReactNode {
  const { status, startedAt, endedAt } = step;
  if (startedAt === undefined) return null;
  if (!isFinalStep(status)) return <Stopwatch startedAt={startedAt} />;
  return endedAt !== undefined && describeDuration(Math.max(0, endedAt - startedAt) / SECOND_MS);
}

/** As a timer, it is not read out each second. The browser's clock may be behind the server's. */
function Stopwatch({ startedAt }: { startedAt: number }): ReactNode {
  const elapsedMs = Math.max(0, useNow(SECOND_MS).getTime() - startedAt);
  return <span role="timer">{describeDuration(Math.floor(elapsedMs / SECOND_MS))}</span>;
}
