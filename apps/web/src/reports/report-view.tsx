import type { Capstan, InputValue, Panel, QueryResult, Report } from '@capstan/client';
import { clsx } from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import { Resource } from '../data/resource.ts';
import { Markdown } from '../markdown/markdown.tsx';
import { useWorkspace } from '../session/session.tsx';
import { DataPanelView } from './data-panel.tsx';
import { InputForm } from './input-form.tsx';
import { whileQueriesRun } from './patience.ts';

/** The report's queries with one set of inputs. Panels that show the same query share its result. */
interface Showing {
  inputs: Record<string, InputValue>;
  results: Map<string, Resource<QueryResult>>;
}

interface ReportViewProps {
  report: Report;
  /** Reads the report again. A viewer's requests fail once its owner has saved a newer version. */
  reload: () => Promise<void>;
}

function showingOf(
  client: Capstan,
  { report, reload }: ReportViewProps,
  inputs: Showing['inputs'],
): Showing {
  const { id, version, definition } = report;
  const panels = definition.rows.flatMap((row) => row.panels);
  const names = panels.flatMap((panel) => (panel.type === 'markdown' ? [] : panel.query));
  const run = (name: string): Promise<QueryResult> =>
    client.reports
      .run(id, name, { version, inputs, ...whileQueriesRun() })
      .catch(failAfter(reload));
  return { inputs, results: new Map(names.map((name) => [name, new Resource(() => run(name))])) };
}

function failAfter(reload: ReportViewProps['reload']): (error: unknown) => Promise<never> {
  return async (error) => {
    await reload();
    throw error;
  };
}

/** One version's inputs and panels. */
export function ReportView(props: ReportViewProps): ReactNode {
  const { report, reload } = props;
  const { client } = useWorkspace();
  const { id, version, definition } = report;
  const [{ inputs, results }, show] = useState(() => showingOf(client, props, {}));
  useEffect(() => {
    for (const result of results.values()) void result.refresh();
  }, [results]);

  function draw(panel: Panel): ReactNode {
    if (panel.type === 'markdown') {
      return (
        <section aria-label={panel.title} className="space-y-2 py-1">
          {panel.title && (
            <h2 dir="auto" className="font-semibold wrap-anywhere">
              {panel.title}
            </h2>
          )}
          <Markdown text={panel.text} />
        </section>
      );
    }
    const result = results.get(panel.query);
    const exportCsv = (): Promise<Blob> =>
      client.reports
        .export(id, panel.query, { version, inputs, ...whileQueriesRun() })
        .catch(failAfter(reload));
    return result && <DataPanelView panel={panel} result={result} exportCsv={exportCsv} />;
  }

  return (
    <div className="space-y-4">
      {definition.inputs.length > 0 && (
        <InputForm
          inputs={definition.inputs}
          onApply={(values) => show(showingOf(client, props, values))}
        />
      )}
      {definition.rows.map(({ panels }, row) => (
        <div key={row} className="flex flex-wrap gap-4">
          {panels.map((panel, index) => (
            <div
              key={index}
              className={clsx(
                'min-w-0',
                panel.type === 'count' ? 'flex-[1_1_9rem]' : 'flex-[3_1_20rem]',
              )}
            >
              {draw(panel)}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
