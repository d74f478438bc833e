'use client';

import type { SpaceConfig } from '@capstan/client';
import { FolderOpen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { RemoveEntry } from '../admin/remove-entry.tsx';
import { Loaded } from '../data/loaded.tsx';
import { useResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { PageBody } from '../ui/page.tsx';
import { Table, type Column } from '../ui/table.tsx';
import { SpaceDialog } from './space-dialog.tsx';

const COLUMNS: Column<SpaceConfig>[] = [
  { title: 'Space', cell: ({ name }) => <span className="font-medium">{name}</span> },
  { title: 'Description', cell: ({ description }) => description },
  { title: 'Who views', cell: ({ teams }) => teams.join(', ') || 'Everyone' },
  { title: 'Who files', cell: ({ filingTeams }) => filingTeams.join(', ') || 'Its editors' },
];

export function SpacesPage(): ReactNode {
  const mayManage = useWorkspace().may('config.manage');
  const spaces = useResource(async (client) => (await client.getConfig()).spaces);
  const [editing, setEditing] = useState<SpaceConfig | 'new'>();

  const manage = (space: SpaceConfig): ReactNode => (
    <>
      <RemoveEntry kind="spaces" name={space.name} size="small" onRemoved={spaces.refresh} />
      <Button size="small" aria-label={`Edit ${space.name}`} onClick={() => setEditing(space)}>
        Edit
      </Button>
    </>
  );
  return (
    <PageBody
      description="A report is private until its owner files it in a space."
      actions={
        mayManage && (
          <Button variant="primary" onClick={() => setEditing('new')}>
            New space
          </Button>
        )
      }
    >
      <Loaded resource={spaces} what="the spaces">
        {(rows) => (
          <Table
            label="Spaces"
            rows={rows}
            rowKey={({ name }) => name}
            columns={COLUMNS}
            actions={mayManage ? manage : undefined}
            empty={
              <EmptyState icon={FolderOpen} title="No spaces yet">
                Until there is one, nobody can share a report.
              </EmptyState>
            }
          />
        )}
      </Loaded>
      {editing && (
        <SpaceDialog
          space={editing === 'new' ? undefined : editing}
          onSaved={spaces.refresh}
          onClose={() => setEditing(undefined)}
        />
      )}
    </PageBody>
  );
}
