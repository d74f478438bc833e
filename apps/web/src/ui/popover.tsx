import { Popover as Base } from '@base-ui/react/popover';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { POPUP_CLASS } from './menu.tsx';

interface PopoverProps {
  trigger: ReactElement;
  title: string;
  children: ReactNode;
}

/** The detail behind a small figure. It opens on a click, and while it is pointed at. */
export function Popover({ trigger, title, children }: PopoverProps): ReactNode {
  return (
    <Base.Root>
      <Base.Trigger render={trigger} openOnHover />
      <Base.Portal>
        <Base.Positioner side="top" sideOffset={6} collisionPadding={12}>
          <Base.Popup className={clsx(POPUP_CLASS, 'w-76 max-w-(--available-width)')}>
            <div className="space-y-2 p-2.5 text-small wrap-anywhere text-ink-soft">
              <Base.Title className="font-medium text-ink">{title}</Base.Title>
              {children}
            </div>
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}
