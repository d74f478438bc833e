import type { ParameterType } from '@capstan/client';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { Field, Input, Select } from '../ui/field.tsx';
import { Fieldset } from '../ui/fieldset.tsx';
import type { ParameterDraft } from './query-draft.ts';

const TYPES: ParameterType[] = ['text', 'integer', 'number', 'boolean', 'date'];
const NEW_PARAMETER: ParameterDraft = { name: '', type: 'text', description: '', optional: false };

interface ParameterFieldsProps {
  value: ParameterDraft[];
  onValueChange: (parameters: ParameterDraft[]) => void;
}

export function ParameterFields({ value, onValueChange }: ParameterFieldsProps): ReactNode {
  return (
    <Fieldset title="Parameters" hint="The SQL writes each as $name, in no quotes.">
      {value.map((parameter, index) => (
        <Parameter
          key={index}
          label={`Parameter ${index + 1}`}
          parameter={parameter}
          change={(change) => onValueChange(value.with(index, { ...parameter, ...change }))}
          remove={() => onValueChange(value.toSpliced(index, 1))}
        />
      ))}
      <Button size="small" onClick={() => onValueChange([...value, NEW_PARAMETER])}>
        <Plus size={14} />
        Add parameter
      </Button>
    </Fieldset>
  );
}

interface ParameterProps {
  label: string;
  parameter: ParameterDraft;
  change: (change: Partial<ParameterDraft>) => void;
  remove: () => void;
}

function Parameter({ label, parameter, change, remove }: ParameterProps): ReactNode {
  return (
    <div role="group" aria-label={label} className="space-y-2 rounded-xl border p-3">
      <div className="grid gap-3 sm:grid-cols-[3fr_7rem_3fr_5fr]">
        <Field label="Name">
          <Input
            required
            maxLength={64}
            value={parameter.name}
            onValueChange={(name) => change({ name })}
          />
        </Field>
        <Field label="Type">
          <Select
            options={TYPES}
            value={parameter.type}
            onValueChange={(type) => change({ type: type as ParameterType })}
          />
        </Field>
        <Field label="Default">
          <Input
            placeholder="None"
            value={parameter.default ?? ''}
            onValueChange={(typed) => change({ default: typed || undefined })}
          />
        </Field>
        <Field label="Meaning">
          <Input
            maxLength={500}
            value={parameter.description}
            onValueChange={(description) => change({ description })}
          />
        </Field>
      </div>
      <div className="flex items-center justify-between">
        <Checkbox
          label="May be left out, and is then its default or NULL"
          checked={parameter.optional || parameter.default !== undefined}
          disabled={parameter.default !== undefined}
          onChange={(optional) => change({ optional })}
        />
        <IconButton icon={X} size="smallIcon" label={`Remove ${label}`} onClick={remove} />
      </div>
    </div>
  );
}
