import { describeAmount, type LoweredBudget } from '@capstan/client';
import type { ReactNode } from 'react';
import { Field, Input } from '../../ui/field.tsx';
import { LIMITS, type TypedLimits } from './limits.ts';

interface LimitFieldsProps {
  /** What a blank field stands for. */
  usual: LoweredBudget;
  value: TypedLimits;
  onValueChange: (typed: TypedLimits) => void;
}

export function LimitFields({ usual, value: typed, onValueChange }: LimitFieldsProps): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-3">
      {LIMITS.map(({ unit, label }) => (
        <Field
          key={unit}
          label={label}
          hint={
            usual[unit] === undefined
              ? 'The agent sets none'
              : `Usually ${describeAmount(usual[unit], unit)}`
          }
        >
          <Input
            inputMode="decimal"
            value={typed[unit]}
            onValueChange={(text) => onValueChange({ ...typed, [unit]: text })}
          />
        </Field>
      ))}
    </div>
  );
}
