import { Menu as Base } from '@base-ui/react/menu';
import { clsx } from 'clsx';
import { Check, ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export const POPUP_CLASS = clsx(
  'max-h-[min(34rem,var(--available-height))] overflow-y-auto rounded-xl border bg-raised p-1',
  'shadow-popup outline-none transition-opacity duration-100',
  'data-ending-style:opacity-0 data-starting-style:opacity-0',
);

export const POPUP_ITEM_CLASS = clsx(
  'flex cursor-default items-center gap-2.5 rounded-lg px-2.5 py-1.5 outline-none select-none',
  'data-highlighted:bg-wash pointer-coarse:py-2.5 [&>svg]:text-ink-faint',
);

interface MenuProps {
  trigger: ReactElement;
  side?: 'top' | 'bottom';
  /** It may take the screen's whole height before it scrolls. */
  tall?: boolean;
  children: ReactNode;
}

export function Menu({ trigger, side, tall, children }: MenuProps): ReactNode {
  return (
    <Base.Root>
      <Base.Trigger render={trigger} />
      <Base.Portal>
        <Base.Positioner side={side} align="start" sideOffset={6}>
          <Base.Popup
            className={clsx(
              POPUP_CLASS,
              'max-w-[min(22rem,var(--available-width))] min-w-60',
              tall && 'max-h-(--available-height)!',
            )}
          >
            {children}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}

export function MenuItem(props: Base.Item.Props): ReactNode {
  return <Base.Item className={POPUP_ITEM_CLASS} {...props} />;
}

/** An item that leads to a page. `render` is the link. */
export function MenuLink(props: Base.LinkItem.Props): ReactNode {
  return <Base.LinkItem closeOnClick className={POPUP_ITEM_CLASS} {...props} />;
}

/** An item that is on or off. */
export function MenuSwitch({ children, ...props }: Base.CheckboxItem.Props): ReactNode {
  return (
    <Base.CheckboxItem className={POPUP_ITEM_CLASS} {...props}>
      {children}
      <Base.CheckboxItemIndicator className="ms-auto text-accent">
        <Check size={15} />
      </Base.CheckboxItemIndicator>
    </Base.CheckboxItem>
  );
}

/** An item that opens a menu of its own. */
export function Submenu({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Base.SubmenuRoot>
      <Base.SubmenuTrigger className={clsx(POPUP_ITEM_CLASS, 'data-popup-open:bg-wash')}>
        {label}
        <ChevronRight size={14} className="ms-auto" />
      </Base.SubmenuTrigger>
      <Base.Portal>
        <Base.Positioner sideOffset={6} alignOffset={-5}>
          <Base.Popup className={clsx(POPUP_CLASS, 'w-56')}>{children}</Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.SubmenuRoot>
  );
}

export function MenuSeparator(): ReactNode {
  return <Base.Separator className="-mx-1 my-1 border-t" />;
}

/** A name, and under it what it stands for. */
export function MenuText({ title, detail }: { title: string; detail?: string }): ReactNode {
  return (
    <span className="min-w-0">
      <span className="block truncate font-medium">{title}</span>
      {detail && <span className="line-clamp-2 text-small text-ink-faint">{detail}</span>}
    </span>
  );
}

interface MenuChoicesProps {
  label: string;
  value: string | undefined;
  onChange: (value: string) => void;
  choices: { value: string; content: ReactNode }[];
}

/** A group of items of which one is chosen. */
export function MenuChoices({ label, value, onChange, choices }: MenuChoicesProps): ReactNode {
  return (
    <Base.RadioGroup value={value} onValueChange={onChange}>
      <Base.GroupLabel className="px-2.5 pt-1.5 pb-1 text-xs font-medium text-ink-faint">
        {label}
      </Base.GroupLabel>
      {choices.map((choice) => (
        <Base.RadioItem
          key={choice.value}
          value={choice.value}
          closeOnClick
          className={POPUP_ITEM_CLASS}
        >
          {choice.content}
          <Base.RadioItemIndicator className="ms-auto text-accent">
            <Check size={15} />
          </Base.RadioItemIndicator>
        </Base.RadioItem>
      ))}
    </Base.RadioGroup>
  );
}
