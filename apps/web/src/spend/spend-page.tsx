'use client';

import type { ReactNode } from 'react';
import { PageBody } from '../ui/page.tsx';
import { CapsSection } from './caps-section.tsx';
import { TotalsSection } from './totals-section.tsx';

export function SpendPage(): ReactNode {
  return (
    <PageBody>
      <div className="space-y-8">
        <CapsSection />
        <TotalsSection />
      </div>
    </PageBody>
  );
}
