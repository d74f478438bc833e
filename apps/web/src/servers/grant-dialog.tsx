import type { ReportedTool } from '@capstan/client';
import { useState, type ReactNode } from 'react';
import { InputError } from '../api/errors.ts';
import { Loaded } from '../data/loaded.tsx';
import { useResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Select } from '../ui/field.tsx';

interface GrantDialogProps {
  server: string;
  tools: ReportedTool[];
  onGranted: (agent: string) => void;
  onClose: () => void;
}

/** Adds to an agent's grants. Taking one away is done on the agent's own page. */
export function GrantDialog({ server, tools, onGranted, onClose }: GrantDialogProps): ReactNode {
  const { client } = useWorkspace();
  const config = useResource(() => client.getConfig());
  const [picked, pick] = useState<string>();
  const [grantsAll, setGrantsAll] = useState(true);
  const [chosen, choose] = useState<string[]>([]);
  // A remote agent has no way to Capstan's tools.
  const names = config.data?.agents.filter(({ url }) => !url).map(({ name }) => name) ?? [];
  const agentName = picked ?? names[0];

  async function grant(): Promise<void> {
    const grants = grantsAll ? [`ext__${server}__*`] : chosen;
    if (grants.length === 0) throw new InputError('Choose at least one tool.');
    const agent = (await client.getConfig()).agents.find(({ name }) => name === agentName);
    if (!agent) throw new InputError('Choose an agent.');
    const all = [...new Set([...agent.tools, ...grants])];
    await client.applyConfig({ agents: [{ ...agent, tools: all }] });
    onGranted(agent.name);
  }

  return (
    <FormDialog
      title={`Grant the tools of ${server}`}
      action="Grant"
      onSubmit={grant}
      onClose={onClose}
    >
      <Loaded resource={config} what="the agents">
        {() => (
          <Field label="Agent">
            <Select options={names} value={agentName} onValueChange={pick} />
          </Field>
        )}
      </Loaded>
      <Checkbox
        label="All its tools"
        hint="Also those that it gains later."
        checked={grantsAll}
        onChange={setGrantsAll}
      />
      {!grantsAll && (
        <fieldset
          aria-label="Tools"
          className="max-h-64 space-y-2 overflow-y-auto rounded-lg border p-3"
        >
          {tools.map(({ name, ownName }) => (
            <Checkbox
              key={name}
              label={ownName}
              checked={chosen.includes(name)}
              onChange={(isChosen) =>
                choose(isChosen ? [...chosen, name] : chosen.filter((other) => other !== name))
              }
            />
          ))}
        </fieldset>
      )}
    </FormDialog>
  );
}
