'use client';

import type { ConfigDocument } from '@capstan/client';
import type { ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { useAction } from '../data/use-action.ts';
import { useResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Callout, Failure } from '../ui/callout.tsx';
import { PageBody } from '../ui/page.tsx';
import { Table, type Column } from '../ui/table.tsx';

type Entry = ConfigDocument['webTools'][number];

const PURPOSES: Record<Entry['name'], string> = {
  fetch:
    'Reads a page as text. It refuses addresses that are not public, unless the operator lists them in CAPSTAN_WEB_PRIVATE_HOSTS.',
  search: 'Searches through the SearXNG server that the operator names in CAPSTAN_SEARXNG_URL.',
};

const COLUMNS: Column<Entry>[] = [
  {
    title: 'Tool',
    className: '@2xl:w-36',
    cell: ({ name }) => <span className="font-mono font-medium">web__{name}</span>,
  },
  { title: 'What it does', cell: ({ name }) => PURPOSES[name] },
  {
    title: 'State',
    cell: ({ enabled }) => (enabled ? <Badge tone="accent">On</Badge> : <Badge>Off</Badge>),
  },
];

export function WebToolsPage(): ReactNode {
  const workspace = useWorkspace();
  const config = useResource((client) => client.getConfig());
  const turn = useAction(async (entry: Entry) => {
    await workspace.client.applyConfig({ webTools: [entry] });
    await config.refresh();
  });

  const toggle = ({ name, enabled }: Entry): ReactNode => (
    <Button size="small" onClick={() => turn.run({ name, enabled: !enabled })}>
      {enabled ? 'Turn off' : 'Turn on'}
    </Button>
  );

  return (
    <PageBody description="A tool that is on is offered to the agents that are granted it. Turning one off applies from the next call.">
      <Callout title="An address or a query can carry data out">
        These tools run without approval, and a page or a file can try to talk a model into sending
        what it knows. Grant them only to agents whose threads can bear that.
      </Callout>
      <Failure error={turn.error} />
      <Loaded resource={config} what="the web tools">
        {({ webTools }) => (
          <Table
            label="Web tools"
            rows={(['fetch', 'search'] as const).map(
              (name) => webTools.find((entry) => entry.name === name) ?? { name, enabled: false },
            )}
            rowKey={({ name }) => name}
            columns={COLUMNS}
            actions={workspace.may('config.manage') ? toggle : undefined}
          />
        )}
      </Loaded>
    </PageBody>
  );
}
