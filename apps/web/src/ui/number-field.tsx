import type { ComponentProps, ReactNode } from 'react';
import { Field, Input } from './field.tsx';

interface NumberFieldProps extends ComponentProps<typeof Input> {
  label: string;
  hint?: string;
  /** For a count, which starts at 1. */
  whole?: boolean;
}

/** The browser keeps its form from being sent with anything but a number in range, or a blank. */
export function NumberField({ label, hint, whole, ...input }: NumberFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <Input type="number" min={whole ? 1 : 0} step={whole ? 1 : 'any'} {...input} />
    </Field>
  );
}
