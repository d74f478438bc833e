import { WARNING_SHARE } from '@capstan/client';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface LimitBarProps {
  label: string;
  /** The figures in words, for those who don't see the bar. */
  text: string;
  limit: number;
  used: number;
  /** Drawn paler, after what is used. */
  reserved: number;
}

export function LimitBar({ label, text, limit, used, reserved }: LimitBarProps): ReactNode {
  const share = limit > 0 ? Math.min(used / limit, 1) : 1;
  const held = limit > 0 ? Math.min(reserved / limit, 1 - share) : 0;
  const colour = share === 1 ? 'bg-danger' : share >= WARNING_SHARE ? 'bg-warning' : 'bg-accent';
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuenow={Math.round(share * 100)}
      aria-valuetext={text}
      className="flex h-1.5 overflow-hidden rounded-full bg-wash-strong"
    >
      <div className={clsx(colour, used > 0 && 'min-w-1')} style={{ width: `${share * 100}%` }} />
      <div className={clsx(colour, 'opacity-35')} style={{ width: `${held * 100}%` }} />
    </div>
  );
}
