import { HOP_STATUS_WORDS, type HopStatus } from '@capstan/client';
import type { ComponentProps, ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import type { Tone } from '../../ui/tone.ts';

const TONES: Record<HopStatus, Tone> = {
  queued: 'neutral',
  running: 'neutral',
  waiting: 'warning',
  answered: 'accent',
  failed: 'danger',
  expired: 'danger',
  stopped: 'neutral',
  closed: 'neutral',
};

type HopBadgeProps = { status: HopStatus } & ComponentProps<'span'>;

export function HopBadge({ status, ...props }: HopBadgeProps): ReactNode {
  return (
    <Badge tone={TONES[status]} {...props}>
      {status === 'running' && <Spinner size={12} />}
      {HOP_STATUS_WORDS[status]}
    </Badge>
  );
}
