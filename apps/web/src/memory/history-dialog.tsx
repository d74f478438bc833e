import { allPages, type Fact } from '@capstan/client';
import type { ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { useResource } from '../data/use-resource.ts';
import { Badge } from '../ui/badge.tsx';
import { InfoDialog } from '../ui/dialog.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import { BLOCK_WORDS, CATEGORY_WORDS, CAUSE_WORDS, STATUS_WORDS } from './words.ts';

export function HistoryDialog({ fact, onClose }: { fact: Fact; onClose: () => void }): ReactNode {
  const { id, versionId } = fact;
  const history = useResource(
    ({ memory }) => allPages((page) => memory.listVersions(id, page)),
    id,
  );
  return (
    <InfoDialog title="History of this fact" onClose={onClose}>
      <Loaded resource={history} what="its versions">
        {(versions) => (
          <ol className="divide-y">
            {versions.toReversed().map((version, age) => (
              <li key={version.versionId} className="space-y-1 py-2.5">
                <p dir="auto" className="wrap-anywhere whitespace-pre-wrap">
                  {version.text}
                </p>
                <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-small text-ink-faint">
                  {age > 0 && version.versionId === versionId && (
                    <Badge tone="accent">Restored, and current</Badge>
                  )}
                  {version.status !== 'active' && (
                    <Badge tone="warning">{STATUS_WORDS[version.status]}</Badge>
                  )}
                  <Badge>{BLOCK_WORDS[version.block].title}</Badge>
                  <Badge>{CATEGORY_WORDS[version.category]}</Badge>
                  <span>
                    {CAUSE_WORDS[version.cause]}, <RelativeTime time={version.changedAt} />
                  </span>
                </div>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </InfoDialog>
  );
}
