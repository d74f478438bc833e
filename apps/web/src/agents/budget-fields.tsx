import type { ReactNode } from 'react';
import type { Draft } from '../data/use-draft.ts';
import { Field, Select } from '../ui/field.tsx';
import { Fieldset } from '../ui/fieldset.tsx';
import { NumberField } from '../ui/number-field.tsx';
import type { AgentFields } from './agent-change.ts';

export const ENDINGS = [
  { value: 'stop', label: 'Answer with what it has' },
  { value: 'ask', label: 'Ask for more' },
];

export function BudgetFields({ fields, bind }: Draft<AgentFields>): ReactNode {
  return (
    <Fieldset
      title="Budget of a turn"
      hint="The tightest limit binds. People can lower each for one message."
    >
      <div className="grid gap-4 sm:grid-cols-3">
        <NumberField label="Dollars" placeholder="No limit" {...bind('usd')} />
        <NumberField
          whole
          label="Tokens"
          placeholder="No limit"
          hint="With none, a model without a price gets 2 million."
          {...bind('tokens')}
        />
        <NumberField required label="Seconds" hint="Pauses do not count." {...bind('seconds')} />
        <Field label="When it runs out">
          <Select options={ENDINGS} {...bind('onExhausted')} />
        </Field>
        {fields.onExhausted === 'ask' && (
          <NumberField
            label="Grant unasked, up to ($)"
            placeholder="Always ask"
            {...bind('autoGrantUsd')}
          />
        )}
      </div>
    </Fieldset>
  );
}
