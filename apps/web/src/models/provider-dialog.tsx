import type { ProfileSuggestion } from '@capstan/client';
import { useState, type ReactNode } from 'react';
import { InputError } from '../api/errors.ts';
import { useDraft } from '../data/use-draft.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input, Select } from '../ui/field.tsx';
import { NumberField } from '../ui/number-field.tsx';
import type { Catalogue, Provider } from './catalogue.ts';
import { KINDS, urlInput } from './kinds.ts';
import { providerChange, providerFields } from './provider-change.ts';
import { testProvider } from './test-provider.ts';

const KIND_OPTIONS = Object.entries(KINDS).map(([value, { title }]) => ({ value, label: title }));

interface ProviderDialogProps {
  catalogue: Catalogue;
  /** Missing for a new provider. */
  provider?: Provider;
  onClose: () => void;
}

/** Tests an entry and saves it. One that has failed its test is saved at the second asking. */
export function ProviderDialog({ catalogue, provider, onClose }: ProviderDialogProps): ReactNode {
  const { fields, bind, change } = useDraft(() => ({
    ...providerFields(provider),
    addsProfiles: !provider,
  }));
  const [failed, setFailed] = useState<typeof fields>();
  const isTested = fields.isEnabled && failed !== fields;

  async function test(): Promise<ProfileSuggestion[]> {
    const report = await testProvider({ ...fields, provider: provider?.name });
    if (report.ok) return fields.addsProfiles ? report.profiles : [];
    setFailed(fields);
    throw new InputError(report.error);
  }

  async function save(): Promise<void> {
    const suggestions = isTested ? await test() : [];
    await catalogue.apply((current) => providerChange(current, provider, fields, suggestions));
  }

  const untested = fields.isEnabled ? 'Save anyway' : 'Save';
  return (
    <FormDialog
      title={provider ? `Edit ${provider.name}` : 'Add a provider'}
      action={isTested ? 'Test and save' : untested}
      onSubmit={save}
      onClose={onClose}
    >
      {!provider && (
        <Field label="Name" hint="Its models are named NAME/MODEL. It cannot be changed later.">
          <Input required maxLength={64} {...bind('name')} />
        </Field>
      )}
      <Field label="Kind">
        <Select options={KIND_OPTIONS} {...bind('kind')} />
      </Field>
      <Field label="Base URL">
        <Input {...urlInput(fields.kind)} {...bind('baseUrl')} />
      </Field>
      <Field label="API key" hint={keyHint(provider)}>
        <Input type="password" autoComplete="new-password" {...bind('apiKey')} />
      </Field>
      <NumberField
        label="Longest silence, in seconds"
        max={3600}
        placeholder="120"
        {...bind('idleSeconds')}
      />
      <NumberField
        whole
        label="Most calls at once"
        hint="From all replicas together. Further calls wait in line."
        placeholder="No limit"
        {...bind('maxConcurrentCalls')}
      />
      <Checkbox
        label="Enabled"
        hint="While it is not, the profiles that use it take no messages."
        checked={fields.isEnabled}
        onChange={(isEnabled) => change({ isEnabled })}
      />
      <Checkbox
        label="Add profiles for its newest models"
        hint="Up to five, from its own list."
        checked={fields.addsProfiles && fields.isEnabled}
        disabled={!fields.isEnabled}
        onChange={(addsProfiles) => change({ addsProfiles })}
      />
    </FormDialog>
  );
}

function keyHint(provider: Provider | undefined): string {
  if (!provider) return 'Stored encrypted, and never shown again.';
  const { apiKey } = provider;
  const kept = apiKey && typeof apiKey === 'object' ? `the one in ${apiKey.env}` : 'the stored one';
  return `Leave it empty to keep ${kept}. That is dropped if the address changes.`;
}
