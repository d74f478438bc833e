import type { ModelSummary } from '@capstan/client';
import { useState, type ReactNode } from 'react';
import { useDraft } from '../data/use-draft.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input, Select } from '../ui/field.tsx';
import { Fieldset } from '../ui/fieldset.tsx';
import { NumberField } from '../ui/number-field.tsx';
import { referenceOf, type Catalogue } from './catalogue.ts';
import { entryOf, modelChange, modelFields, RATES } from './model-change.ts';

const RATE_LABELS = {
  input: 'Input',
  output: 'Output',
  cachedInput: 'Cached input',
  cacheWrite: 'Cache write',
};

interface ModelDialogProps {
  catalogue: Catalogue;
  /** Missing for a new model. */
  model?: ModelSummary;
  onClose: () => void;
}

export function ModelDialog({ catalogue, model, onClose }: ModelDialogProps): ReactNode {
  const providers = catalogue.config.providers.map(({ name }) => name);
  const [opened] = useState(() => model && modelFields(model, entryOf(catalogue.config, model)));
  const { fields, bind, change } = useDraft(
    () => opened ?? modelFields({ provider: providers[0] ?? '', id: '' }),
  );
  const bundled = model?.bundled;
  // A price of one's own replaces the bundled one whole.
  const bundledPrice = RATES.some((rate) => fields[rate]) ? undefined : bundled?.usdPerMillion;
  return (
    <FormDialog
      title={model ? `Edit ${referenceOf(model)}` : 'Add a model'}
      description="A blank leaves the figure to the bundled list."
      action="Save"
      onSubmit={() => catalogue.apply((current) => modelChange(current, opened, fields))}
      onClose={onClose}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        {!model && (
          <>
            <Field label="Provider">
              <Select options={providers} {...bind('provider')} />
            </Field>
            <Field label="Model id">
              <Input required maxLength={256} {...bind('id')} />
            </Field>
          </>
        )}
        <NumberField
          whole
          label="Context window"
          placeholder={bundled?.contextWindow?.toString()}
          {...bind('contextWindow')}
        />
        <NumberField
          whole
          label="Longest output"
          placeholder={bundled?.maxOutputTokens?.toString()}
          {...bind('maxOutputTokens')}
        />
      </div>
      <Checkbox
        label="Enabled"
        hint="While it is not, the profiles that use it take no messages."
        checked={fields.isEnabled}
        onChange={(isEnabled) => change({ isEnabled })}
      />
      <Fieldset
        title="Dollars per million tokens"
        hint="Your price replaces the bundled one whole. Give 0 for a free model."
      >
        <div className="grid grid-cols-2 gap-4">
          {RATES.map((rate) => (
            <NumberField
              key={rate}
              label={RATE_LABELS[rate]}
              placeholder={bundledPrice?.[rate]?.toString()}
              {...bind(rate)}
            />
          ))}
        </div>
      </Fieldset>
    </FormDialog>
  );
}
