import type { ModelSummary } from '@capstan/client';
import { Box } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { ConfirmDialog } from '../ui/dialog.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Faint } from '../ui/faint.tsx';
import { Section } from '../ui/page.tsx';
import { Table, type Column } from '../ui/table.tsx';
import { referenceOf, type Catalogue, type Provider } from './catalogue.ts';
import { entryOf, modelRemoval } from './model-change.ts';
import { ModelDialog } from './model-dialog.tsx';

const RATE = new Intl.NumberFormat('en', {
  style: 'currency',
  currency: 'USD',
  maximumFractionDigits: 6,
});

interface Row {
  model: ModelSummary;
  own?: Provider['models'][number];
}

const COLUMNS: Column<Row>[] = [
  {
    title: 'Model',
    cell: ({ model }) => (
      <div className="flex flex-wrap items-center gap-x-2">
        <span className="font-medium">{referenceOf(model)}</span>
        {model.problem && (
          <Badge tone="warning" title={model.problem}>
            Cannot be used
          </Badge>
        )}
      </div>
    ),
  },
  { title: 'Input, output', className: 'whitespace-nowrap tabular-nums', cell: price },
  { title: 'Window', className: 'tabular-nums', cell: (row) => limit(row, 'contextWindow') },
  {
    title: 'Longest output',
    className: 'tabular-nums',
    cell: (row) => limit(row, 'maxOutputTokens'),
  },
  {
    title: 'Profiles',
    className: '@2xl:w-1/4',
    cell: ({ model }) => model.profiles.join(', ') || <Faint>None</Faint>,
  },
];

export function ModelsSection({ catalogue }: { catalogue: Catalogue }): ReactNode {
  const { config, models, mayManage, apply } = catalogue;
  const [editing, setEditing] = useState<{ model?: ModelSummary }>();
  const [removing, setRemoving] = useState<ModelSummary>();

  const actions = ({ model }: Row): ReactNode => (
    <>
      {model.profiles.length === 0 && (
        <Button
          variant="quiet"
          size="small"
          aria-label={`Remove ${referenceOf(model)}`}
          onClick={() => setRemoving(model)}
        >
          Remove
        </Button>
      )}
      <Button
        size="small"
        aria-label={`Edit ${referenceOf(model)}`}
        onClick={() => setEditing({ model })}
      >
        Edit
      </Button>
    </>
  );
  return (
    <Section
      title="Prices and limits"
      description="Dollars per million tokens, and limits in tokens. Faint figures come from the bundled list, and the others are yours."
      actions={mayManage && <Button onClick={() => setEditing({})}>Add a model</Button>}
    >
      <Table
        label="Models"
        rows={models.map((model) => ({ model, own: entryOf(config, model) }))}
        rowKey={({ model }) => referenceOf(model)}
        columns={COLUMNS}
        actions={mayManage ? actions : undefined}
        empty={<EmptyState icon={Box} title="No provider lists a model" />}
      />
      {editing && (
        <ModelDialog catalogue={catalogue} {...editing} onClose={() => setEditing(undefined)} />
      )}
      {removing && (
        <ConfirmDialog
          title={`Remove ${removing.id}?`}
          action="Remove"
          onConfirm={() => apply((current) => modelRemoval(current, removing))}
          onClose={() => setRemoving(undefined)}
        >
          The figures that you gave it are lost.
        </ConfirmDialog>
      )}
    </Section>
  );
}

function price({ model, own }: Row): ReactNode {
  const rates = own?.usdPerMillion ?? model.bundled.usdPerMillion;
  if (!rates) {
    return (
      <Badge tone="warning" title="It counts as free, so only limits in tokens and seconds hold it">
        No price
      </Badge>
    );
  }
  const text = `${RATE.format(rates.input)}, ${RATE.format(rates.output)}`;
  return own?.usdPerMillion ? text : <Faint>{text}</Faint>;
}

function limit({ model, own }: Row, key: 'contextWindow' | 'maxOutputTokens'): ReactNode {
  return (
    own?.[key]?.toLocaleString('en') ?? (
      <Faint>{model.bundled[key]?.toLocaleString('en') ?? 'Unknown'}</Faint>
    )
  );
}
