import type { DataSourceEntry } from '@capstan/client';
import { useState, type ReactNode } from 'react';
import { ensureAsOpened, withEdits } from '../admin/edits.ts';
import { InputError } from '../api/errors.ts';
import { useDraft } from '../data/use-draft.ts';
import { useWorkspace } from '../session/session.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input } from '../ui/field.tsx';
import { WordsInput } from '../ui/words-input.tsx';

const NEW_SOURCE: DataSourceEntry = { name: '', description: '', url: '', teams: [] };

interface SourceDialogProps {
  /** Missing for a new source. */
  before?: DataSourceEntry;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

/** Tests a source and saves it. One that has failed its test is saved at the second asking. */
export function SourceDialog({ before, onSaved, onClose }: SourceDialogProps): ReactNode {
  const { client } = useWorkspace();
  const opened = { ...(before ?? NEW_SOURCE), password: '' };
  const { fields, bind } = useDraft(() => opened);
  const [failed, setFailed] = useState<typeof fields>();

  async function save(): Promise<void> {
    const stored = (await client.getConfig()).dataSources.find(({ name }) => name === fields.name);
    ensureAsOpened('a source', fields.name, stored, before);
    const edited = withEdits({ ...opened, ...stored, password: '' }, opened, fields);
    // A variable's name comes back from the API, yet it too was meant for one address.
    const kept = stored?.url === edited.url ? stored.password : undefined;
    const entry = { ...edited, password: edited.password || kept };
    if (failed !== fields) {
      const report = await client.data.testSource(entry);
      if (!report.ok) {
        setFailed(fields);
        throw new InputError(report.problem);
      }
    }
    await client.applyConfig({ dataSources: [entry] });
    await onSaved();
  }

  return (
    <FormDialog
      title={before ? `Edit ${before.name}` : 'Connect a source'}
      action={failed === fields ? 'Save anyway' : 'Test and save'}
      onSubmit={save}
      onClose={onClose}
    >
      {!before && (
        <Field label="Name" hint="Letters, digits, dots, hyphens and underscores.">
          <Input required maxLength={64} placeholder="warehouse" {...bind('name')} />
        </Field>
      )}
      <Field
        label="URL"
        hint="Queries can read all that this user can. A superuser is refused. Add ?sslmode=verify-full to check the server’s certificate."
      >
        <Input required placeholder="postgres://reader@db.example.com/shop" {...bind('url')} />
      </Field>
      <Field
        label="Password"
        hint={before ? 'Left empty, it stays, unless the URL changes.' : 'It is stored encrypted.'}
      >
        <Input type="password" autoComplete="new-password" {...bind('password')} />
      </Field>
      <Field label="Description" hint="Models read it to choose a source.">
        <Input maxLength={500} {...bind('description')} />
      </Field>
      <Field label="Teams" hint="With none, everyone may query it.">
        <WordsInput {...bind('teams')} />
      </Field>
    </FormDialog>
  );
}
