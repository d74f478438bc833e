import type { ProfileConfig, ReasoningLevel } from '@capstan/client';
import type { ReactNode } from 'react';
import { useDraft, type Draft } from '../data/use-draft.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input, Select, SuggestingInput } from '../ui/field.tsx';
import { Fieldset } from '../ui/fieldset.tsx';
import { NumberField } from '../ui/number-field.tsx';
import { referenceOf, type Catalogue } from './catalogue.ts';
import { profileChange, profileFields, type ProfileFields } from './profile-change.ts';
import { StageFields } from './stage-fields.tsx';
import { LEVEL_NAMES, LEVELS } from './words.ts';

interface ProfileDialogProps {
  catalogue: Catalogue;
  /** Missing for a new profile. */
  profile?: ProfileConfig;
  onClose: () => void;
}

export function ProfileDialog({ catalogue, profile, onClose }: ProfileDialogProps): ReactNode {
  const draft = useDraft(() => profileFields(profile));
  const { fields, bind } = draft;
  const models = catalogue.models.filter(({ problem }) => !problem).map(referenceOf);
  return (
    <FormDialog
      wide
      title={profile ? `Edit ${profile.name}` : 'New profile'}
      description={profile && 'A change makes a new version. Running turns keep the one they have.'}
      action="Save"
      onSubmit={() => catalogue.apply((current) => profileChange(current, profile, fields))}
      onClose={onClose}
    >
      {!profile && (
        <Field
          label="Name"
          hint="Letters, digits, dots, hyphens and underscores. It cannot be changed later."
        >
          <Input required maxLength={64} {...bind('name')} />
        </Field>
      )}
      <Field label="Description" hint="People see this when they pick a profile.">
        <Input maxLength={500} {...bind('description')} />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Base model" hint="Answers, and serves each stage that names no other.">
          <SuggestingInput
            required={!profile}
            placeholder="provider/model"
            suggestions={models}
            {...bind('model')}
          />
        </Field>
        <Field label="Economy model" hint="Takes over once a turn has spent 60% of its budget.">
          <SuggestingInput placeholder="None" suggestions={models} {...bind('economyModel')} />
        </Field>
        <StandingFields {...draft} wasDefault={profile?.default ?? false} />
      </div>
      <LevelFields {...draft} />
      <Fieldset title="Limits">
        <div className="grid gap-4 sm:grid-cols-3">
          <NumberField
            label="Cost cap ($)"
            placeholder="None"
            hint="For one turn. No grant lifts it."
            {...bind('maxUsd')}
          />
          <NumberField
            whole
            label="Output ceiling"
            placeholder="32768"
            hint="Tokens of one call."
            {...bind('maxOutputTokens')}
          />
          <NumberField
            label="Temperature"
            max={2}
            placeholder="The model’s"
            {...bind('temperature')}
          />
        </div>
      </Fieldset>
      <StageFields {...draft} models={models} />
    </FormDialog>
  );
}

function StandingFields(props: Draft<ProfileFields> & { wasDefault: boolean }): ReactNode {
  const { fields, change, wasDefault } = props;
  return (
    <>
      <Checkbox
        label="The default"
        hint={
          wasDefault ? 'Until you make another the default.' : 'For agents that name no profile.'
        }
        checked={fields.isDefault}
        disabled={wasDefault || !fields.isEnabled}
        onChange={(isDefault) => change({ isDefault })}
      />
      <Checkbox
        label="Enabled"
        hint="While it is not, its chats and agents take no messages."
        checked={fields.isEnabled}
        disabled={fields.isDefault}
        onChange={(isEnabled) => change({ isEnabled })}
      />
    </>
  );
}

function LevelFields({ fields, change, bind }: Draft<ProfileFields>): ReactNode {
  const offered = fields.reasoningLevels;

  function offer(level: ReasoningLevel, isOffered: boolean): void {
    const next = LEVELS.filter((each) => (each === level ? isOffered : offered.includes(each)));
    const reasoning = possible(next).find((each) => each === fields.reasoning) ?? '';
    change({ reasoningLevels: next, reasoning });
  }

  const options = possible(offered).map((value) => ({ value, label: LEVEL_NAMES[value] }));
  return (
    <Fieldset title="Reasoning" hint="People may pick among the levels that you tick.">
      <div className="flex flex-wrap gap-x-6 gap-y-2">
        {LEVELS.map((level) => (
          <Checkbox
            key={level}
            label={LEVEL_NAMES[level]}
            checked={offered.includes(level)}
            onChange={(isOffered) => offer(level, isOffered)}
          />
        ))}
      </div>
      <div className="grid gap-4 sm:grid-cols-3">
        <Field label="Usual level">
          <Select
            options={[{ value: '', label: 'The model’s own' }, ...options]}
            {...bind('reasoning')}
          />
        </Field>
      </div>
    </Fieldset>
  );
}

/** The levels that can be the usual one. With no choice for people, any can. */
function possible(offered: ReasoningLevel[]): ReasoningLevel[] {
  return offered.length > 0 ? offered : LEVELS;
}
