'use client';

import { describeAmount } from '@capstan/client';
import { Globe, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { RemoveEntry } from '../admin/remove-entry.tsx';
import { Loaded } from '../data/loaded.tsx';
import { useResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { InfoDialog } from '../ui/dialog.tsx';
import { Faint } from '../ui/faint.tsx';
import { PageBody } from '../ui/page.tsx';
import { Table, type Column } from '../ui/table.tsx';
import type { Agent } from './agent-change.ts';
import { AgentDialog } from './agent-dialog.tsx';
import { MODE_WORDS } from './modes.ts';
import { RemoteAgentDialog } from './remote-agent-dialog.tsx';

const COLUMNS: Column<Agent>[] = [
  {
    title: 'Agent',
    className: '@2xl:w-1/3',
    cell: ({ name, description, instructions, mode, url }) => (
      <>
        <span className="font-medium">{name}</span>
        {url && <Badge className="ms-2">Remote</Badge>}
        {mode !== 'direct' && <Badge className="ms-2">{MODE_WORDS[mode].title}</Badge>}
        <span className="line-clamp-2 text-small text-ink-faint">
          {description || instructions}
        </span>
      </>
    ),
  },
  {
    title: 'Profile',
    cell: ({ profile, url }) => profile ?? <Faint>{url ? 'Its own' : 'The default'}</Faint>,
  },
  {
    title: 'Budget',
    cell: ({ budget: { usd, seconds }, url }) => {
      if (url) return describeAmount(seconds, 'seconds');
      return usd === null ? <Faint>No limit</Faint> : describeAmount(usd, 'usd');
    },
  },
  { title: 'Teams', cell: ({ teams }) => teams.join(', ') || <Faint>Everyone</Faint> },
  {
    title: 'Grants',
    className: '@2xl:w-1/3',
    cell: ({ tools, url }) => (
      <div className="flex flex-wrap gap-1">
        {[...new Set(tools)].map((grant) => (
          <code key={grant} className="rounded-md bg-wash px-1.5 py-0.5 text-xs">
            {grant}
          </code>
        ))}
        {tools.length === 0 && (
          <Faint>{url ? `Its own, at ${new URL(url).host}` : 'No tools'}</Faint>
        )}
      </div>
    ),
  },
];

export function AgentsPage(): ReactNode {
  const workspace = useWorkspace();
  const mayManage = workspace.may('config.manage');
  const config = useResource((client) => client.getConfig());
  const [opened, setOpened] = useState<{ agent?: Agent; isRemote?: boolean }>();
  const Dialog = opened?.isRemote ? RemoteAgentDialog : AgentDialog;
  const close = (): void => setOpened(undefined);
  const verb = mayManage ? 'Edit' : 'View';

  const add = mayManage && (
    <>
      <Button onClick={() => setOpened({ isRemote: true })}>
        <Globe size={15} />
        Add a remote agent
      </Button>
      <Button variant="primary" onClick={() => setOpened({})}>
        <Plus size={15} />
        New agent
      </Button>
    </>
  );
  const open = (agent: Agent): ReactNode => (
    <>
      <RemoveEntry
        kind="agents"
        name={agent.name}
        size="small"
        onRemoved={() => Promise.all([config.refresh(), workspace.agents.refresh()])}
      />
      <Button
        size="small"
        aria-label={`${verb} ${agent.name}`}
        onClick={() => setOpened({ agent, isRemote: agent.url !== undefined })}
      >
        {verb}
      </Button>
    </>
  );
  return (
    <PageBody
      description="An agent can call only the tools that it is granted. Approvals and each person’s role apply on top."
      actions={add}
    >
      <Loaded resource={config} what="the agents">
        {({ agents }) => (
          <Table
            label="Agents"
            rows={agents}
            rowKey={({ name }) => name}
            columns={COLUMNS}
            actions={open}
          />
        )}
      </Loaded>
      {opened && config.data && mayManage && (
        <Dialog
          config={config.data}
          agent={opened.agent}
          onSaved={config.refresh}
          onClose={close}
        />
      )}
      {opened?.agent && !mayManage && (
        <InfoDialog wide title={`Instructions of ${opened.agent.name}`} onClose={close}>
          <p dir="auto" className="wrap-anywhere whitespace-pre-wrap">
            {opened.agent.instructions || <Faint>None</Faint>}
          </p>
        </InfoDialog>
      )}
    </PageBody>
  );
}
