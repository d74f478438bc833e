import { useState } from 'react';

// A select reports any of its options as a plain string.
type Reported<Value> = Value extends string ? string : Value;

export interface Draft<Fields> {
  fields: Fields;
  change: (change: Partial<Fields>) => void;
  /** The props of the control that edits one field. */
  bind: <Key extends keyof Fields>(
    key: Key,
  ) => { value: Fields[Key]; onValueChange: (value: Reported<Fields[Key]>) => void };
}

/** The fields of a form while it is open. */
export function useDraft<Fields>(initial: () => Fields): Draft<Fields> {
  const [fields, setFields] = useState(initial);
  const change = (changed: object): void => setFields((current) => ({ ...current, ...changed }));
  return {
    fields,
    change,
    bind: (key) => ({ value: fields[key], onValueChange: (value) => change({ [key]: value }) }),
  };
}
