import type { ReactNode } from 'react';
import type { Draft } from '../data/use-draft.ts';
import { Field, Select } from '../ui/field.tsx';
import { Fieldset } from '../ui/fieldset.tsx';
import { NumberField } from '../ui/number-field.tsx';
import type { AgentFields } from './agent-change.ts';
import { MODE_OPTIONS, MODE_WORDS } from './modes.ts';

export function PlanFields({ fields, bind }: Draft<AgentFields>): ReactNode {
  return (
    <Fieldset title="Plans" hint="With Auto, people can also choose Direct or Plan themselves.">
      <div className="grid gap-4 sm:grid-cols-3">
        <Field label="Mode" hint={`${MODE_WORDS[fields.mode].detail}.`}>
          <Select options={MODE_OPTIONS} {...bind('mode')} />
        </Field>
        {fields.mode !== 'direct' && (
          <>
            <NumberField
              whole
              required
              label="Most steps"
              hint="The items of a repeated step do not count."
              {...bind('maxSteps')}
            />
            <NumberField required label="Time for a step (s)" {...bind('stepSeconds')} />
          </>
        )}
      </div>
    </Fieldset>
  );
}
