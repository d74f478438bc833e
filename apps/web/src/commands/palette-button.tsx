import { Command } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import { showOverlay } from './overlay.ts';
import { keysOf, SHORTCUTS } from './shortcuts.ts';

export function PaletteButton({ onClick }: { onClick?: () => void }): ReactNode {
  return (
    <IconButton
      icon={Command}
      size="smallIcon"
      label="Command palette"
      title={`Command palette (${keysOf(SHORTCUTS.palette).join(' ')})`}
      className="ms-auto -me-1.5"
      onClick={() => {
        onClick?.();
        showOverlay({ kind: 'palette' });
      }}
    />
  );
}
