import type { ReadOptions } from '@capstan/client';
import type { ReactNode } from 'react';
import { useAction } from '../data/use-action.ts';
import { useDraft } from '../data/use-draft.ts';
import { Button } from '../ui/button.tsx';
import { Failure } from '../ui/callout.tsx';
import { Disclosure } from '../ui/disclosure.tsx';
import { Field, Select } from '../ui/field.tsx';

const DATE_ORDERS = [
  { value: '', label: 'Work it out' },
  { value: 'dmy', label: 'Day first: 31/12/2026' },
  { value: 'mdy', label: 'Month first: 12/31/2026' },
] as const;

const DECIMAL_MARKS = [
  { value: '', label: 'Work it out' },
  { value: '.', label: 'Point: 1,234.5' },
  { value: ',', label: 'Comma: 1.234,5' },
] as const;

/** Lets the person settle what a table leaves ambiguous. */
export function RereadForm(props: {
  unfolded: boolean;
  onReread: (options: ReadOptions) => Promise<void>;
}): ReactNode {
  const { fields, bind } = useDraft(() => ({ dateOrder: '', decimalMark: '' }));
  const reread = useAction(() =>
    props.onReread({
      dateOrder: DATE_ORDERS.find(({ value }) => value === fields.dateOrder)?.value || undefined,
      decimalMark:
        DECIMAL_MARKS.find(({ value }) => value === fields.decimalMark)?.value || undefined,
    }),
  );
  return (
    <Disclosure defaultOpen={props.unfolded} summary="Dates or numbers read wrongly?">
      <div className="space-y-3">
        <div className="grid items-end gap-3 sm:grid-cols-[1fr_1fr_auto]">
          <Field label="Dates">
            <Select options={[...DATE_ORDERS]} {...bind('dateOrder')} />
          </Field>
          <Field label="Decimal mark">
            <Select options={[...DECIMAL_MARKS]} {...bind('decimalMark')} />
          </Field>
          <Button disabled={reread.pending} onClick={() => reread.run()}>
            {reread.pending ? 'Reading…' : 'Read again'}
          </Button>
        </div>
        <Failure error={reread.error} />
      </div>
    </Disclosure>
  );
}
