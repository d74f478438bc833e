import { Check, ChevronsUpDown } from 'lucide-react';
import Link from 'next/link';
import { Fragment, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Menu, MenuLink, MenuSeparator } from '../ui/menu.tsx';
import type { AdminTab } from './tabs.ts';

/** The tabs, for a screen that has no room for their column. */
export function TabMenu({ tabs, current }: { tabs: AdminTab[]; current?: AdminTab }): ReactNode {
  const title = current?.title ?? 'Choose';
  const trigger = (
    <Button size="small" aria-label={`Section: ${title}`} className="xl:hidden">
      {title}
      <ChevronsUpDown size={14} className="text-ink-faint" />
    </Button>
  );
  return (
    <Menu trigger={trigger} tall>
      {tabs.map((tab, index) => (
        <Fragment key={tab.path}>
          {tab.startsGroup && index > 0 && <MenuSeparator />}
          <MenuLink
            aria-current={tab === current ? 'page' : undefined}
            render={<Link href={tab.path} prefetch={false} />}
          >
            {tab.title}
            {tab === current && <Check size={15} className="ms-auto" />}
          </MenuLink>
        </Fragment>
      ))}
    </Menu>
  );
}
