import { Lock, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';

export function SpaceBadge({ space }: { space: string | null }): ReactNode {
  const Icon = space === null ? Lock : Users;
  return (
    <Badge tone={space === null ? 'neutral' : 'accent'} className="max-w-48">
      <Icon size={12} />
      <span className="truncate">{space ?? 'Private'}</span>
    </Badge>
  );
}
