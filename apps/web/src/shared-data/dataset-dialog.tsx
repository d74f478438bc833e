import { allPages, type Dataset, type ReadOptions } from '@capstan/client';
import { useState, type ReactNode } from 'react';
import { ensureAsOpened, withEdits } from '../admin/edits.ts';
import { useDraft } from '../data/use-draft.ts';
import { useWorkspace } from '../session/session.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input, Select } from '../ui/field.tsx';
import { WordsInput } from '../ui/words-input.tsx';

const DETECT = { value: '', label: 'Tell from the file' };
const DATE_ORDERS = [
  DETECT,
  { value: 'dmy', label: 'Day first' },
  { value: 'mdy', label: 'Month first' },
];
const DECIMAL_MARKS = [
  DETECT,
  { value: '.', label: 'Point: 1,234.5' },
  { value: ',', label: 'Comma: 1.234,5' },
];

interface DatasetDialogProps {
  /** Missing for a new dataset. */
  before?: Dataset;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

export function DatasetDialog({ before, onSaved, onClose }: DatasetDialogProps): ReactNode {
  const { data } = useWorkspace().client;
  const { fields, bind } = useDraft(() => ({ name: before?.name ?? '', ...settingsOf(before) }));
  const reading = useDraft(() => ({ dateOrder: '', decimalMark: '' }));
  const [file, setFile] = useState<File>();
  const [progress, setProgress] = useState<string>();

  function onProgress(sent: number, total: number): void {
    setProgress(sent < total ? `Sending, ${Math.floor((100 * sent) / total)}%` : 'Reading…');
  }

  async function save(): Promise<void> {
    const { name, ...edited } = fields;
    const stored = (await allPages((page) => data.datasets(page))).find((one) => one.name === name);
    ensureAsOpened('a dataset', name, stored, before);
    const settings = withEdits(settingsOf(stored), settingsOf(before), edited);
    if (file) {
      const options = { ...settings, ...(reading.fields as ReadOptions), onProgress };
      await data
        .publish(name, { name: file.name, content: file }, options)
        .finally(() => setProgress(undefined));
    } else {
      await data.change(name, settings);
    }
    await onSaved();
  }

  return (
    <FormDialog
      title={before ? `Edit ${before.name}` : 'Publish a dataset'}
      action={progress ?? (before ? 'Save' : 'Publish')}
      onSubmit={save}
      onClose={onClose}
    >
      {!before && (
        <Field label="Name" hint="Its name in SQL: lowercase letters, digits and underscores.">
          <Input
            required
            maxLength={40}
            pattern="[a-z][a-z0-9_]*"
            placeholder="sales"
            {...bind('name')}
          />
        </Field>
      )}
      <Field
        label={before ? 'New file' : 'File'}
        hint={
          before
            ? `It replaces the tables of ${before.fileName}. Without one, they stay.`
            : 'CSV, TSV, Excel, JSON or Parquet, up to 100 MB. Each sheet becomes a table.'
        }
      >
        <Input
          type="file"
          required={!before}
          className="w-full text-ink-soft file:me-3 file:h-9 file:rounded-lg file:border file:border-line-strong file:px-3.5 file:font-medium file:text-ink"
          onChange={(event) => setFile(event.target.files?.[0])}
        />
      </Field>
      {file && (
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Dates like 03/04/2027">
            <Select options={DATE_ORDERS} {...reading.bind('dateOrder')} />
          </Field>
          <Field label="Decimal mark">
            <Select options={DECIMAL_MARKS} {...reading.bind('decimalMark')} />
          </Field>
        </div>
      )}
      <Field label="Description" hint="Models read it to choose a table.">
        <Input maxLength={500} {...bind('description')} />
      </Field>
      <Field label="Teams" hint="With none, everyone may query it.">
        <WordsInput {...bind('teams')} />
      </Field>
    </FormDialog>
  );
}

function settingsOf(dataset: Dataset | undefined): Pick<Dataset, 'description' | 'teams'> {
  return { description: dataset?.description ?? '', teams: dataset?.teams ?? [] };
}
