import type { ReactNode } from 'react';
import { CodeBlock } from '../markdown/code-block.tsx';
import { InfoDialog } from '../ui/dialog.tsx';
import { Section } from '../ui/page.tsx';
import type { ReportDialogProps } from './dialog-props.ts';

export function QueriesDialog({ report, onClose }: ReportDialogProps): ReactNode {
  const kept = report.tables.map(({ name, rows }) => `${name} (${rows.toLocaleString()} rows)`);
  return (
    <InfoDialog
      wide
      title="Queries"
      description={kept.length > 0 && `The report keeps its own copy of ${kept.join(', ')}.`}
      onClose={onClose}
    >
      {report.definition.queries.map(({ name, sql, source }) => (
        <Section key={name} title={name} description={source && `Runs on the source ${source}.`}>
          <CodeBlock code={sql} language="sql" />
        </Section>
      ))}
    </InfoDialog>
  );
}
