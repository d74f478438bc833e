import type { PersonalAgent } from '@capstan/client';
import type { ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import type { Loading } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { Faint } from '../ui/faint.tsx';
import { Section } from '../ui/page.tsx';
import { Table, type Column } from '../ui/table.tsx';
import { Addressees, AgentTitle, SharedWith, ToolGrants } from './cells.tsx';
import { HandsToButton, type Addressee } from './hands-to-button.tsx';
import { PersonalActions } from './personal-actions.tsx';
import { SharingButton } from './sharing-button.tsx';

interface SectionProps {
  personal: Loading<PersonalAgent[]>;
  /** Every agent there is. */
  agents: Addressee[];
}

/** Everyone's personal agents, for an administrator. */
export function PeopleAgentsSection({ personal, agents }: SectionProps): ReactNode {
  const workspace = useWorkspace();
  const refresh = (): Promise<unknown> =>
    Promise.all([personal.refresh(), workspace.agents.refresh()]);
  const columns: Column<PersonalAgent>[] = [
    { title: 'Agent', className: '@2xl:w-1/4', cell: (agent) => <AgentTitle agent={agent} /> },
    { title: 'Made by', cell: ({ maker }) => maker.name },
    { title: 'Shared with', cell: (agent) => <SharedWith agent={agent} /> },
    {
      title: 'Grants',
      cell: ({ tools, handsTo }) => (
        <>
          <ToolGrants tools={tools} />
          <Addressees ids={handsTo} known={agents} />
        </>
      ),
    },
  ];
  const actions = (agent: PersonalAgent): ReactNode => (
    <>
      <PersonalActions agent={agent} onChanged={refresh} />
      <HandsToButton holder={agent} agents={agents} onChanged={refresh} />
      <SharingButton agent={agent} onChanged={refresh} />
    </>
  );
  return (
    <Section
      title="Made by people"
      description="These get no tool, profile or budget that the agents above don’t already give the person who uses them."
    >
      <Loaded resource={personal} what="people’s agents">
        {(rows) => (
          <Table
            label="People’s agents"
            rows={rows}
            rowKey={({ id }) => id}
            columns={columns}
            actions={actions}
            empty={<Faint>Nobody has made one yet.</Faint>}
          />
        )}
      </Loaded>
    </Section>
  );
}
