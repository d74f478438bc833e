import type { InputValue, ReportInput } from '@capstan/client';
import type { ReactNode } from 'react';
import { useDraft } from '../data/use-draft.ts';
import { Button } from '../ui/button.tsx';
import { Field, Input, Select } from '../ui/field.tsx';

const FIELDS = {
  text: { type: 'text', maxLength: 1000 },
  integer: { type: 'number', step: 1, required: true },
  number: { type: 'number', step: 'any', required: true },
  date: { type: 'date', max: '9999-12-31', required: true },
};

interface InputFormProps {
  inputs: ReportInput[];
  onApply: (values: Record<string, InputValue>) => void;
}

export function InputForm({ inputs, onApply }: InputFormProps): ReactNode {
  const { fields, bind } = useDraft(() =>
    Object.fromEntries(inputs.map((input) => [input.name, String(input.default)])),
  );
  const values = inputs.map((input) => [input.name, valueOf(input, fields[input.name] ?? '')]);
  return (
    <form
      aria-label="Inputs"
      className="flex flex-wrap items-end gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        onApply(Object.fromEntries(values));
      }}
    >
      {inputs.map(({ name, label, type, options }) => (
        <div key={name} className="min-w-0 flex-1 basis-36 wrap-anywhere sm:max-w-48">
          <Field label={label || name}>
            {options || type === 'boolean' ? (
              <Select options={(options ?? [true, false]).map(optionOf)} {...bind(name)} />
            ) : (
              <Input {...FIELDS[type]} {...bind(name)} />
            )}
          </Field>
        </div>
      ))}
      <Button type="submit" className="min-h-10">
        Apply
      </Button>
    </form>
  );
}

function optionOf(value: InputValue): { value: string; label: string } {
  if (typeof value === 'boolean') return { value: String(value), label: value ? 'Yes' : 'No' };
  return { value: String(value), label: String(value) };
}

function valueOf({ type }: ReportInput, typed: string): InputValue {
  if (type === 'boolean') return typed === 'true';
  return type === 'integer' || type === 'number' ? Number(typed) : typed;
}
