import { ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useAction } from '../../data/use-action.ts';
import type { History } from '../../state/history.ts';
import { IconButton } from '../../ui/button.tsx';
import { ActionFailure } from './action-failure.tsx';
import type { Versions } from './versions.ts';

interface VersionSwitcherProps extends Versions {
  history: History;
  of: 'message' | 'answer';
}

export function VersionSwitcher({ history, of, turnIds, index }: VersionSwitcherProps): ReactNode {
  const isLive = useStore(history.store, () => history.active !== undefined);
  const switching = useAction(async (turnId: string, label: string) => {
    await history.switchTo(turnId);
    // The arrow that was pressed has gone with its turn.
    const successor = `[data-turn="${turnId}"] [aria-label="${label}"]`;
    requestAnimationFrame(() => document.querySelector<HTMLElement>(successor)?.focus());
  });

  function arrow(icon: LucideIcon, label: string, turnId: string | undefined): ReactNode {
    const target = isLive ? undefined : turnId;
    return (
      <IconButton
        icon={icon}
        label={label}
        size="smallIcon"
        className="aria-disabled:pointer-events-none aria-disabled:opacity-40"
        aria-disabled={!target}
        onClick={() => target && switching.run(target, label)}
      />
    );
  }

  if (turnIds.length < 2) return null;
  return (
    <>
      <div role="group" aria-label={`Versions of the ${of}`} className="flex items-center">
        {arrow(ChevronLeft, `Previous ${of}`, turnIds[index - 1])}
        <span className="text-xs font-medium text-ink-soft tabular-nums">
          {index + 1} / {turnIds.length}
        </span>
        {arrow(ChevronRight, `Next ${of}`, turnIds[index + 1])}
      </div>
      <ActionFailure error={switching.error} />
    </>
  );
}
