import type { ProfileSettings, ProfileVersion } from '@capstan/client';
import type { ReactNode } from 'react';
import { ensureAsOpened } from '../admin/edits.ts';
import { Loaded } from '../data/loaded.tsx';
import { useAction } from '../data/use-action.ts';
import { usePagedResource } from '../data/use-resource.ts';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Failure } from '../ui/callout.tsx';
import { InfoDialog } from '../ui/dialog.tsx';
import { LabelledLines } from '../ui/labelled-lines.tsx';
import { RelativeTime } from '../ui/relative-time.tsx';
import type { Catalogue } from './catalogue.ts';
import { describeChanges } from './words.ts';

interface HistoryDialogProps {
  catalogue: Catalogue;
  name: string;
  onClose: () => void;
}

export function HistoryDialog({ catalogue, name, onClose }: HistoryDialogProps): ReactNode {
  const versions = usePagedResource((client, page) => client.profiles.versions(name, page), name);
  const restore = useAction(async (settings: ProfileSettings) => {
    await catalogue.apply(({ profiles }) => {
      const stored = profiles.find((profile) => profile.name === name);
      ensureAsOpened('a profile', name, stored, settings);
      return { profiles: [{ ...settings, disabled: stored?.disabled }] };
    });
    await versions.refresh();
  });

  const restoreButton = ({ version, settings }: ProfileVersion): ReactNode =>
    catalogue.mayManage && (
      <Button
        size="small"
        aria-label={`Restore version ${version}`}
        disabled={restore.pending}
        onClick={() => restore.run(settings)}
      >
        Restore
      </Button>
    );
  return (
    <InfoDialog
      wide
      title={`History of ${name}`}
      description="Restoring a version saves its settings as a new one."
      onClose={onClose}
    >
      <Failure error={restore.error} />
      <Loaded resource={versions} what="the versions">
        {(items) => (
          <ol className="space-y-4">
            {items.map((item, index) => (
              <li key={item.version} className="space-y-2 border-t pt-3">
                <div className="flex min-h-7 items-center justify-between gap-3">
                  <p className="min-w-0 wrap-anywhere text-ink-faint">
                    <span className="me-2 font-medium text-ink">Version {item.version}</span>
                    <bdi>{item.author ?? 'Capstan'}</bdi>, <RelativeTime time={item.createdAt} />
                  </p>
                  {index === 0 ? <Badge tone="accent">Current</Badge> : restoreButton(item)}
                </div>
                <LabelledLines lines={describeChanges(items[index + 1]?.settings, item.settings)} />
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </InfoDialog>
  );
}
