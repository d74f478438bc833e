'use client';

import type { ReactNode } from 'react';
import { Loaded } from '../data/loaded.tsx';
import { useResource } from '../data/use-resource.ts';
import { PageBody } from '../ui/page.tsx';
import { DatasetsSection } from './datasets-section.tsx';
import { QueriesSection } from './queries-section.tsx';
import { SourcesSection } from './sources-section.tsx';

export function DataPage(): ReactNode {
  const config = useResource((client) => client.getConfig());
  return (
    <PageBody>
      <div className="space-y-8">
        <DatasetsSection />
        <Loaded resource={config} what="the sources and saved queries">
          {({ dataSources, savedQueries }) => (
            <>
              <SourcesSection sources={dataSources} onChanged={config.refresh} />
              <QueriesSection
                queries={savedQueries}
                sources={dataSources.map(({ name }) => name)}
                onChanged={config.refresh}
              />
            </>
          )}
        </Loaded>
      </div>
    </PageBody>
  );
}
