import type { ReactNode } from 'react';
import { Checkbox } from '../ui/checkbox.tsx';
import { Field, Select } from '../ui/field.tsx';
import { NumberField } from '../ui/number-field.tsx';
import { WordsInput } from '../ui/words-input.tsx';
import { TextField, type DraftProps } from './draft-fields.tsx';
import type { ServerDraft } from './server-draft.ts';

const PROTOCOLS: { value: ServerDraft['protocol']; label: string }[] = [
  { value: 'auto', label: 'The newest that the server speaks' },
  { value: 'handshake', label: 'Streamable HTTP with the older handshake' },
  { value: 'sse', label: 'Legacy SSE' },
];

export function RuleFields(form: DraftProps): ReactNode {
  const { draft, change } = form;
  return (
    <div className="space-y-4 pt-2">
      <Checkbox
        label="Ask for approval when a tool does not say that it is harmless"
        checked={draft.requireConfirmation}
        onChange={(requireConfirmation) => change({ requireConfirmation })}
      />
      <Field label="Always confirm" hint="Names of tools, in which * stands for any text.">
        <WordsInput
          value={draft.alwaysConfirm}
          onValueChange={(alwaysConfirm) => change({ alwaysConfirm })}
        />
      </Field>
      <Field label="Read-only" hint="These run without approval, for viewers too.">
        <WordsInput value={draft.readOnly} onValueChange={(readOnly) => change({ readOnly })} />
      </Field>
      <Checkbox
        label="Let the server put forms to people"
        checked={draft.forms}
        onChange={(forms) => change({ forms })}
      />
      <TextField
        form={form}
        field="linkOrigin"
        type="url"
        label="Origin of its links"
        hint="The server may send people to this origin only. Without one, to none."
      />
      <Field label="Protocol">
        <Select
          options={PROTOCOLS}
          value={draft.protocol}
          onValueChange={(value) => change({ protocol: value as ServerDraft['protocol'] })}
        />
      </Field>
      <TextField
        form={form}
        field="timeoutSeconds"
        type="number"
        step="any"
        label="Seconds for one call"
      />
      <NumberField
        whole
        label="Most calls at once"
        hint="From all replicas together. Further calls wait in line."
        placeholder="No limit"
        value={draft.maxConcurrentCalls}
        onValueChange={(maxConcurrentCalls) => change({ maxConcurrentCalls })}
      />
    </div>
  );
}
