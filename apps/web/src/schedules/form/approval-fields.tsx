import type { ReactNode } from 'react';
import type { Draft } from '../../data/use-draft.ts';
import { useWorkspace } from '../../session/session.tsx';
import { Callout } from '../../ui/callout.tsx';
import { Field, Select } from '../../ui/field.tsx';
import { Fieldset } from '../../ui/fieldset.tsx';
import { WordsInput } from '../../ui/words-input.tsx';
import type { ScheduleFields } from './schedule-draft.ts';

const FATES = [
  { value: 'refuse', label: 'Is refused and reported' },
  { value: 'wait', label: 'Waits in my inbox' },
];

const SKIPS = [
  { value: 'none', label: 'For no tool' },
  { value: 'named', label: 'For the tools that I name' },
  { value: 'all', label: 'For every tool' },
];

interface ApprovalFieldsProps extends Draft<ScheduleFields> {
  /** Someone who has lost the right to skip approvals can still take a skip back. */
  skipsAlready: boolean;
  /** Those that the last run was refused. */
  refusedTools: string[];
}

export function ApprovalFields(props: ApprovalFieldsProps): ReactNode {
  const { fields, bind, skipsAlready, refusedTools } = props;
  const maySkip = useWorkspace().may('approvals.skip');
  return (
    <Fieldset title="Approvals" hint="Nobody watches a run.">
      <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
        <Field
          label="A call that needs approval"
          hint={fields.onApproval === 'wait' && 'Later runs are skipped while it waits.'}
        >
          <Select options={FATES} {...bind('onApproval')} />
        </Field>
        {(maySkip || skipsAlready) && (
          <Field
            label="Skip approvals"
            hint={!maySkip && 'Your role no longer lets you, so runs skip none.'}
          >
            <Select options={SKIPS} {...bind('skip')} />
          </Field>
        )}
      </div>
      {fields.skip === 'named' && (
        <Field
          label="Tools that run without approval"
          hint="By name, or with * as in ext__crm__update_*."
        >
          <WordsInput
            placeholder="ext__server__tool"
            suggestions={refusedTools}
            {...bind('skippedTools')}
          />
        </Field>
      )}
      {fields.skip === 'all' && maySkip && (
        <Callout tone="warning" title="This agent’s tools will run without asking you">
          That includes calls that a page or a file talks the agent into. Only calls that must
          always be approved are still held back.
        </Callout>
      )}
    </Fieldset>
  );
}
