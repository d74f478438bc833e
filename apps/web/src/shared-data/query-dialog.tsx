import type { SavedQueryConfig } from '@capstan/client';
import type { ReactNode } from 'react';
import { ensureAsOpened, withEdits } from '../admin/edits.ts';
import { useDraft } from '../data/use-draft.ts';
import { useWorkspace } from '../session/session.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input, Select, Textarea } from '../ui/field.tsx';
import { WordsInput } from '../ui/words-input.tsx';
import { ParameterFields } from './parameter-fields.tsx';
import { draftOf, entryOf } from './query-draft.ts';

interface QueryDialogProps {
  /** Missing for a new query. */
  before?: SavedQueryConfig;
  sources: string[];
  onSaved: () => Promise<void>;
  onClose: () => void;
}

export function QueryDialog({ before, sources, onSaved, onClose }: QueryDialogProps): ReactNode {
  const { client } = useWorkspace();
  const { fields, bind } = useDraft(() => draftOf(before));

  async function save(): Promise<void> {
    const stored = (await client.getConfig()).savedQueries.find(({ name }) => name === fields.name);
    ensureAsOpened('a saved query', fields.name, stored, before);
    const entry = entryOf(withEdits(draftOf(stored), draftOf(before), fields));
    await client.applyConfig({ savedQueries: [entry] });
    await onSaved();
  }

  return (
    <FormDialog
      wide
      title={before ? `Edit ${before.name}` : 'Save a query'}
      action="Check and save"
      onSubmit={save}
      onClose={onClose}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        {!before && (
          <Field label="Name" hint={`Its tool is data__${fields.name || 'NAME'}.`}>
            <Input required maxLength={58} placeholder="sales_by_month" {...bind('name')} />
          </Field>
        )}
        <Field label="Reads">
          <Select
            options={[{ value: '', label: 'Shared datasets' }, ...sources]}
            {...bind('source')}
          />
        </Field>
      </div>
      <Field label="Description" hint="Models read it to choose the tool.">
        <Input required maxLength={1000} {...bind('description')} />
      </Field>
      <Field
        label="SQL"
        hint={`One SELECT, in the dialect of ${fields.source ? 'PostgreSQL' : 'DuckDB'}.`}
      >
        <div className="font-mono text-small">
          <Textarea
            required
            spellCheck={false}
            placeholder="SELECT month, sum(amount) FROM sales WHERE region = $region GROUP BY month"
            {...bind('sql')}
          />
        </div>
      </Field>
      <Field label="Teams" hint="With none, everyone who may query its data may use it.">
        <WordsInput {...bind('teams')} />
      </Field>
      <ParameterFields {...bind('parameters')} />
    </FormDialog>
  );
}
