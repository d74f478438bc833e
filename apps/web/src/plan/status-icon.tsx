import type { StepStatus } from '@capstan/client';
import { clsx } from 'clsx';
import {
  Circle,
  CircleCheck,
  CircleMinus,
  CirclePause,
  CircleQuestionMark,
  CircleSlash,
  CircleStop,
  CircleX,
  LoaderCircle,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';

const LOOKS: Record<StepStatus, { Icon: LucideIcon; colour: string }> = {
  pending: { Icon: Circle, colour: 'text-ink-faint' },
  running: { Icon: LoaderCircle, colour: 'text-accent' },
  verifying: { Icon: LoaderCircle, colour: 'text-accent' },
  waiting: { Icon: CirclePause, colour: 'text-warning' },
  passed: { Icon: CircleCheck, colour: 'text-accent' },
  unchecked: { Icon: CircleQuestionMark, colour: 'text-warning' },
  failed: { Icon: CircleX, colour: 'text-danger' },
  stopped: { Icon: CircleStop, colour: 'text-warning' },
  dropped: { Icon: CircleMinus, colour: 'text-ink-faint' },
  cancelled: { Icon: CircleSlash, colour: 'text-ink-faint' },
};

export function colourOf(status: StepStatus): string {
  return LOOKS[status].colour;
}

/** Text beside it must say the same. */
export function StatusIcon({ status, size }: { status: StepStatus; size: number }): ReactNode {
  const { Icon, colour } = LOOKS[status];
  return <Icon size={size} className={clsx(colour, Icon === LoaderCircle && 'animate-spin')} />;
}
