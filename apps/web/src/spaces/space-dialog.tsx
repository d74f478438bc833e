import type { SpaceConfig } from '@capstan/client';
import type { ReactNode } from 'react';
import { ensureAsOpened, withEdits } from '../admin/edits.ts';
import { useDraft } from '../data/use-draft.ts';
import { useWorkspace } from '../session/session.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input } from '../ui/field.tsx';
import { WordsInput } from '../ui/words-input.tsx';

const BLANK: SpaceConfig = { name: '', description: '', teams: [], filingTeams: [] };

interface SpaceDialogProps {
  /** Missing for a new space. */
  space?: SpaceConfig;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

export function SpaceDialog({ space, onSaved, onClose }: SpaceDialogProps): ReactNode {
  const { client } = useWorkspace();
  const { fields, bind } = useDraft(() => space ?? BLANK);

  async function save(): Promise<void> {
    const stored = (await client.getConfig()).spaces.find(({ name }) => name === fields.name);
    ensureAsOpened('a space', fields.name, stored, space);
    await client.applyConfig({ spaces: [withEdits(stored ?? BLANK, space ?? BLANK, fields)] });
    await onSaved();
  }

  return (
    <FormDialog
      title={space ? `Edit ${space.name}` : 'New space'}
      action="Save"
      onSubmit={save}
      onClose={onClose}
    >
      {!space && (
        <Field label="Name" hint="Letters, digits, dots, hyphens and underscores.">
          <Input required maxLength={64} placeholder="finance" {...bind('name')} />
        </Field>
      )}
      <Field label="Description">
        <Input maxLength={500} {...bind('description')} />
      </Field>
      <Field label="Teams that view" hint="With none, everyone sees its reports.">
        <WordsInput {...bind('teams')} />
      </Field>
      <Field
        label="Teams that file"
        hint="With none, all who view it and whose role lets them change things."
      >
        <WordsInput {...bind('filingTeams')} />
      </Field>
    </FormDialog>
  );
}
