import type { ReactNode } from 'react';
import type { Draft } from '../data/use-draft.ts';
import { Field, Select, SuggestingInput } from '../ui/field.tsx';
import { Fieldset } from '../ui/fieldset.tsx';
import type { ProfileFields } from './profile-change.ts';
import { LEVEL_NAMES, LEVELS, STAGE_WORDS, STAGES } from './words.ts';

const LEVEL_OPTIONS = [
  { value: 'inherit', label: 'The turn’s level' },
  ...LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value] })),
];

export function StageFields({
  bind,
  models,
}: Draft<ProfileFields> & { models: string[] }): ReactNode {
  return (
    <Fieldset
      title="Stages"
      hint="Choose a fast model for steps, under Worker: they make most of a plan’s calls, and the answer waits for them."
    >
      {STAGES.map((stage) => {
        const { title, job } = STAGE_WORDS[stage];
        return (
          <div
            key={stage}
            className="grid items-center gap-x-3 gap-y-1.5 sm:grid-cols-[4fr_4fr_3fr]"
          >
            <p>
              <span className="font-medium">{title}</span>
              <span className="block text-small text-ink-faint">{job}</span>
            </p>
            <Field hideLabel label={`${title} model`}>
              <SuggestingInput
                placeholder="The base model"
                suggestions={models}
                {...bind(`${stage}Model`)}
              />
            </Field>
            <Field hideLabel label={`${title} level`}>
              <Select options={LEVEL_OPTIONS} {...bind(`${stage}Level`)} />
            </Field>
          </div>
        );
      })}
    </Fieldset>
  );
}
