import { describeLimits } from '@capstan/client';
import { SlidersHorizontal, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Choices } from '../../state/choices.ts';
import { IconButton } from '../../ui/button.tsx';

/** Keeps lowered limits in sight for as long as they hold. */
export function LimitsNote({ choices }: { choices: Choices }): ReactNode {
  const { budget } = useStore(choices.store);
  if (!budget) return null;
  return (
    <p role="status" className="-mb-1 flex items-center gap-2 px-5 pt-2 text-small text-ink-faint">
      <SlidersHorizontal size={14} className="text-accent" />
      This message may use {describeLimits(budget)}
      <IconButton
        icon={X}
        label="Use the usual limits"
        size="smallIcon"
        onClick={() => choices.lowerLimits(undefined)}
      />
    </p>
  );
}
