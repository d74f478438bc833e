import { Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { describeError } from '../api/errors.ts';
import { useAction } from '../data/use-action.ts';
import { DropZone } from '../files/drop-zone.tsx';
import { useWorkspace } from '../session/session.tsx';
import { Field, Select } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { PageBody, Section } from '../ui/page.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { fileToSend } from './file-to-send.ts';
import { ImportOutcome, type Outcome } from './import-outcome.tsx';

/** The body of a page that imports whatever is dropped on it. Its children follow its own section. */
export function Importing({ children }: { children: ReactNode }): ReactNode {
  const workspace = useWorkspace();
  const { agents = [] } = useStore(workspace.agents.store);
  const [agent, setAgent] = useState('');
  const [progress, setProgress] = useState('');
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);

  async function importOne(file: File): Promise<Outcome> {
    const { name } = file;
    const onProgress = (sent: number, total: number): void =>
      setProgress(
        sent < total
          ? `Sending ${name}: ${Math.floor((sent / total) * 100)}%`
          : `Importing ${name}`,
      );
    try {
      setProgress(`Reading ${name}`);
      const content = await fileToSend(file);
      return {
        name,
        report: await workspace.client.transfer.import(content, { agent, onProgress }),
      };
    } catch (error) {
      return { name, error: describeError(error) };
    }
  }

  const importAll = useAction(async (files: File[]) => {
    setOutcomes([]);
    for (const file of files) {
      const outcome = await importOne(file);
      setOutcomes((earlier) => [...earlier, outcome]);
    }
    await workspace.threads.refresh();
  });

  const options = [
    { value: '', label: 'The one that each chat had, or else the default' },
    ...agents.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <DropZone
      title="Drop an export to import it"
      hint="A zip or a JSON file"
      onFiles={importAll.run}
    >
      <PageBody narrow>
        <div className="space-y-10">
          <Section
            title="Import"
            description="Bring your chats from ChatGPT, or from a Capstan export. In ChatGPT, go to Settings → Data controls → Export data, and pick the zip that you are sent. A chat that you have imported before is not added again."
          >
            <div className="flex flex-wrap items-end gap-3">
              <div className="min-w-0 flex-1 basis-72">
                <Field label="Agent to go on with">
                  <Select options={options} value={agent} onValueChange={setAgent} />
                </Field>
              </div>
              <FileButton
                variant="primary"
                accept=".zip,.json"
                className="h-10"
                disabled={importAll.pending}
                onFiles={importAll.run}
              >
                <Upload size={15} />
                Choose a file
              </FileButton>
            </div>
            {outcomes.map((outcome, index) => (
              <ImportOutcome key={index} {...outcome} />
            ))}
            {importAll.pending && (
              <p role="status" className="flex items-center gap-2 wrap-anywhere text-ink-soft">
                <Spinner />
                {progress}
              </p>
            )}
          </Section>
          {children}
        </div>
      </PageBody>
    </DropZone>
  );
}
