import { allPages, type Capstan, type ServerInput } from '@capstan/client';
import { useState, type ReactNode } from 'react';
import { InputError } from '../api/errors.ts';
import { useWorkspace } from '../session/session.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Field } from '../ui/field.tsx';
import { WordsInput } from '../ui/words-input.tsx';
import { AuthFields } from './auth-fields.tsx';
import { TextField, type DraftProps } from './draft-fields.tsx';
import { RuleFields } from './rule-fields.tsx';
import { draftOf, entryOf, isShared, type ServerDraft } from './server-draft.ts';

interface ServerDialogProps {
  /** Missing for a new server. */
  before?: ServerInput;
  onSaved: (name: string) => unknown;
  onClose: () => void;
}

/** Tests an entry and saves it. One that has failed its test is saved at the second asking. */
export function ServerDialog({ before, onSaved, onClose }: ServerDialogProps): ReactNode {
  const { client } = useWorkspace();
  const [draft, setDraft] = useState(() => draftOf(before));
  const [failed, setFailed] = useState<ServerDraft>();
  const form: DraftProps = {
    draft,
    change: (change) => setDraft((current) => ({ ...current, ...change })),
    isNew: !before,
  };

  async function save(): Promise<void> {
    const entry = entryOf(draft, before);
    if (!before) await ensureFree(client, entry.name);
    // Nobody can have an account at a server before it is saved, so its own page tests it.
    if (failed !== draft && isShared(draft.authKind)) {
      const { ok, problems } = await client.servers.test(entry);
      if (!ok) {
        setFailed(draft);
        throw new InputError(problems.join(' '));
      }
    }
    await client.applyConfig({ mcpServers: [entry] });
    await onSaved(entry.name);
  }

  const verb = before ? 'save' : 'add';
  return (
    <FormDialog
      title={before ? `Edit ${before.name}` : 'Add a server'}
      action={failed === draft ? 'Save anyway' : `Test and ${verb}`}
      onSubmit={save}
      onClose={onClose}
    >
      {!before && (
        <TextField
          form={form}
          field="name"
          label="Name"
          required
          maxLength={32}
          placeholder="crm"
          hint="Letters and digits. It becomes part of its tools’ names."
        />
      )}
      <TextField
        form={form}
        field="url"
        type="url"
        label="URL"
        required
        placeholder="https://crm.example.com/mcp"
      />
      <AuthFields {...form} />
      <Field label="Teams" hint="With none, it is open to everyone.">
        <WordsInput value={draft.teams} onValueChange={(teams) => form.change({ teams })} />
      </Field>
      <Disclosure summary="Approvals, input, protocol and limits">
        <RuleFields {...form} />
      </Disclosure>
    </FormDialog>
  );
}

async function ensureFree(client: Capstan, name: string): Promise<void> {
  const servers = await allPages((page) => client.servers.list(page));
  if (servers.some((server) => server.name === name)) {
    throw new InputError(`There is a server named ${name} already. Choose another name.`);
  }
}
