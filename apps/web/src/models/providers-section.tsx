import { useState, type ReactNode } from 'react';
import { RemoveEntry } from '../admin/remove-entry.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Faint } from '../ui/faint.tsx';
import { Section } from '../ui/page.tsx';
import { Table, type Column } from '../ui/table.tsx';
import type { Catalogue, Provider } from './catalogue.ts';
import { KINDS } from './kinds.ts';
import { ProviderDialog } from './provider-dialog.tsx';

const COLUMNS: Column<Provider>[] = [
  {
    title: 'Provider',
    className: '@2xl:w-1/4',
    cell: ({ name, disabled }) => (
      <div className="flex flex-wrap items-center gap-x-2">
        <span className="font-medium">{name}</span>
        {disabled && <Badge tone="warning">Disabled</Badge>}
      </div>
    ),
  },
  { title: 'Kind', cell: ({ kind }) => KINDS[kind].title },
  { title: 'Address', cell: ({ baseUrl }) => baseUrl ?? <Faint>Its maker’s</Faint> },
];

export function ProvidersSection({ catalogue }: { catalogue: Catalogue }): ReactNode {
  const { config, mayManage, refresh } = catalogue;
  const [editing, setEditing] = useState<{ provider?: Provider }>();

  const actions = (provider: Provider): ReactNode => (
    <>
      <RemoveEntry kind="providers" name={provider.name} size="small" onRemoved={refresh} />
      <Button
        size="small"
        aria-label={`Edit ${provider.name}`}
        onClick={() => setEditing({ provider })}
      >
        Edit
      </Button>
    </>
  );
  return (
    <Section
      title="Providers"
      description="Where models run."
      actions={mayManage && <Button onClick={() => setEditing({})}>Add a provider</Button>}
    >
      <Table
        label="Providers"
        rows={config.providers}
        rowKey={({ name }) => name}
        columns={COLUMNS}
        actions={mayManage ? actions : undefined}
      />
      {editing && (
        <ProviderDialog catalogue={catalogue} {...editing} onClose={() => setEditing(undefined)} />
      )}
    </Section>
  );
}
