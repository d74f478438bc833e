import { schedulePath, type LoweredBudget, type Schedule } from '@capstan/client';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { LimitFields } from '../../chat/composer/limit-fields.tsx';
import { useAction } from '../../data/use-action.ts';
import { useDraft } from '../../data/use-draft.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Failure } from '../../ui/callout.tsx';
import { Field, Input, Textarea } from '../../ui/field.tsx';
import { Fieldset } from '../../ui/fieldset.tsx';
import { AgentFields } from './agent-fields.tsx';
import { ApprovalFields } from './approval-fields.tsx';
import { limitsOf, type Offer } from './offer.ts';
import type { ScheduleFields } from './schedule-draft.ts';
import { TimingFields } from './timing-fields.tsx';

interface ScheduleFormProps {
  initial: ScheduleFields;
  offer: Offer;
  /** Missing for a new one. */
  schedule?: Schedule;
  onSave: (fields: ScheduleFields, usual: LoweredBudget) => Promise<Schedule>;
}

export function ScheduleForm({ initial, offer, schedule, onSave }: ScheduleFormProps): ReactNode {
  const router = useRouter();
  const draft = useDraft(() => initial);
  const { fields, bind } = draft;
  const usual = limitsOf(offer, fields);
  const isRemote = offer.agents.some(({ id, kind }) => id === fields.agent && kind === 'remote');
  // The form stays until the next page has loaded, and a second click would make a second schedule.
  const [saved, setSaved] = useState(false);
  const save = useAction(async () => {
    const { id } = await onSave(fields, usual);
    setSaved(true);
    router.replace(schedulePath(id));
  });
  return (
    <form
      className="space-y-5"
      onSubmit={(event) => {
        event.preventDefault();
        save.run();
      }}
    >
      <Field label="Name">
        <Input required dir="auto" maxLength={200} {...bind('name')} />
      </Field>
      <Field label="Prompt" hint="Each run starts afresh with this, and the previous run’s answer.">
        <Textarea required {...bind('prompt')} />
      </Field>
      <AgentFields {...draft} {...offer} stored={schedule?.agent} />
      <TimingFields {...draft} />
      <ApprovalFields
        {...draft}
        skipsAlready={initial.skip !== 'none'}
        refusedTools={schedule?.lastRun?.refusedTools ?? []}
      />
      <Fieldset
        title="Limits of a run"
        hint={
          isRemote
            ? 'Only the seconds bind a remote agent, since its server pays for its models.'
            : 'A blank field keeps the agent’s limit.'
        }
      >
        <LimitFields usual={usual} {...bind('limits')} />
      </Fieldset>
      <Failure error={save.error} />
      <div className="flex justify-end gap-2 border-t pt-4">
        <Link href={schedule ? schedulePath(schedule.id) : '/schedules'} className={buttonClass()}>
          Cancel
        </Link>
        <Button type="submit" variant="primary" disabled={save.pending || saved}>
          {schedule ? 'Save' : 'Create schedule'}
        </Button>
      </div>
    </form>
  );
}
