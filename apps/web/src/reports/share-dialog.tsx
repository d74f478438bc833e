import { allPages, type Space } from '@capstan/client';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { useResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Select } from '../ui/field.tsx';
import type { ReportDialogProps } from './dialog-props.ts';

export function ShareDialog({ report, onChanged, onClose }: ReportDialogProps): ReactNode {
  const { client, me } = useWorkspace();
  const router = useRouter();
  const isOwn = report.owner.id === me.id;
  const spaces = useResource(() => allPages((page) => client.reports.spaces(page)));
  const [chosen, choose] = useState(report.space ?? '');

  async function save(): Promise<void> {
    if (chosen === (report.space ?? '')) return;
    await client.reports.file(report.id, chosen || null);
    if (isOwn) await onChanged();
    else router.replace('/reports');
  }

  function choices(all: Space[]): string[] {
    const open = all.filter(({ mayFile }) => isOwn && mayFile).map(({ name }) => name);
    return [...new Set(report.space === null ? open : [report.space, ...open])];
  }

  function audience(all: Space[]): string {
    if (choices(all).length === 0) {
      return 'There is no space in which you may file. An administrator can add one.';
    }
    if (!chosen) return 'Only its owner sees it.';
    const teams = all.find(({ name }) => name === chosen)?.teams;
    return teams ? `Open to ${teams.join(', ') || 'everyone'}.` : 'You no longer see this space.';
  }

  return (
    <FormDialog
      title="Share this report"
      description="People in its space can run and export its queries, and see nothing else of its data."
      action="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <Loaded resource={spaces} what="the spaces">
        {(all) => (
          <Field label="Space" hint={audience(all)}>
            <Select
              options={[{ value: '', label: 'None: private' }, ...choices(all)]}
              value={chosen}
              onValueChange={choose}
            />
          </Field>
        )}
      </Loaded>
    </FormDialog>
  );
}
