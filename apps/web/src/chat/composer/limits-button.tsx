import type { LoweredBudget } from '@capstan/client';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Choices } from '../../state/choices.ts';
import { IconButton } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { LimitFields } from './limit-fields.tsx';
import { readLimits, typedLimits } from './limits.ts';

const TITLE = 'Limits for this message';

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
  const budget = useStore(choices.store, (chosen) => chosen.budget);
  const [typed, setTyped] = useState(() => typedLimits(budget));
  return (
    <FormDialog
      title={TITLE}
      description="The turn stops its work in time to answer within them. A blank field keeps the usual limit."
      action="Set limits"
      onSubmit={async () => choices.lowerLimits(readLimits(typed, usual))}
      onClose={onClose}
    >
      <LimitFields usual={usual} value={typed} onValueChange={setTyped} />
    </FormDialog>
  );
}
