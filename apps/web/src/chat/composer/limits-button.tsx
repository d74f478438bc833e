import { describeAmount, type LoweredBudget } from '@capstan/client';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Choices } from '../../state/choices.ts';
import { IconButton } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { Field, Input } from '../../ui/field.tsx';
import { LIMITS, readLimits, type TypedLimits } from './limits.ts';

const TITLE = 'Limits for this message';
// `String` would write a very small amount with an exponent, which the field does not take.
const PLAIN = new Intl.NumberFormat('en', { useGrouping: false, maximumFractionDigits: 20 });

interface LimitsProps {
  choices: Choices;
  /** What a message may use unless it is lowered. */
  usual: LoweredBudget;
}

export function LimitsButton(props: LimitsProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={SlidersHorizontal}
        label="Lower the limits"
        size="smallIcon"
        onClick={() => setOpen(true)}
      />
      {open && <LimitsDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function LimitsDialog(props: LimitsProps & { onClose: () => void }): ReactNode {
  const { choices, usual, onClose } = props;
  const { usd, tokens, seconds } = useStore(choices.store, ({ budget }) => budget) ?? {};
  const [typed, setTyped] = useState<TypedLimits>({
    usd: textOf(usd),
    tokens: textOf(tokens),
    seconds: textOf(seconds),
  });
  return (
    <FormDialog
      title={TITLE}
      description="The turn stops its work in time to answer within them. A blank field keeps the usual limit."
      action="Set limits"
      onSubmit={async () => choices.lowerLimits(readLimits(typed, usual))}
      onClose={onClose}
    >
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
              onValueChange={(text) => setTyped({ ...typed, [unit]: text })}
            />
          </Field>
        ))}
      </div>
    </FormDialog>
  );
}

function textOf(amount: number | undefined): string {
  return amount === undefined ? '' : PLAIN.format(amount);
}
