'use client';

import { allPages, type Capstan } from '@capstan/client';
import { Plug } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { useResource } from '../data/use-resource.ts';
import { useWorkspace } from '../session/session.tsx';
import { buttonClass } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { PageBody } from '../ui/page.tsx';
import type { Catalogue } from './catalogue.ts';
import { ModelsSection } from './models-section.tsx';
import { ProfilesSection } from './profiles-section.tsx';
import { ProvidersSection } from './providers-section.tsx';

export function ModelsPage(): ReactNode {
  const workspace = useWorkspace();
  const { client, agents, profiles } = workspace;
  const mayManage = workspace.may('config.manage');
  const loaded = useResource(load);
  const refresh = (): Promise<unknown> =>
    Promise.all([
      loaded.refresh(),
      ...(workspace.may('chat') ? [agents.refresh(), profiles.refresh()] : []),
    ]);
  const apply: Catalogue['apply'] = async (change) => {
    await client.applyConfig(change(await client.getConfig()));
    await refresh();
  };

  return (
    <PageBody>
      <Loaded resource={loaded} what="the models">
        {(data) => {
          const catalogue = { ...data, mayManage, apply, refresh };
          if (data.config.providers.length === 0) return <NoProvider mayManage={mayManage} />;
          return (
            <div className="space-y-8">
              <ProfilesSection catalogue={catalogue} />
              <ProvidersSection catalogue={catalogue} />
              <ModelsSection catalogue={catalogue} />
            </div>
          );
        }}
      </Loaded>
    </PageBody>
  );
}

function NoProvider({ mayManage }: { mayManage: boolean }): ReactNode {
  const connect = mayManage && (
    <Link href="/setup" className={buttonClass({ variant: 'primary' })}>
      Connect a model
    </Link>
  );
  return (
    <EmptyState icon={Plug} title="No model is connected" action={connect}>
      Until one is, a scripted tour answers.
    </EmptyState>
  );
}

async function load(client: Capstan): Promise<Pick<Catalogue, 'config' | 'models'>> {
  const [config, models] = await Promise.all([
    client.getConfig(),
    allPages((page) => client.profiles.models(page)),
  ]);
  return { config, models };
}
