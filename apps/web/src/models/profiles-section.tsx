import { describeAmount, type ModelSummary, type ProfileConfig } from '@capstan/client';
import { Layers, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { RemoveEntry } from '../admin/remove-entry.tsx';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';
import { Faint } from '../ui/faint.tsx';
import { Section } from '../ui/page.tsx';
import { Table, type Column } from '../ui/table.tsx';
import type { Catalogue } from './catalogue.ts';
import { HistoryDialog } from './history-dialog.tsx';
import { ProfileDialog } from './profile-dialog.tsx';
import { describeLevels } from './words.ts';

const COLUMNS: Column<ProfileConfig>[] = [
  {
    title: 'Model',
    className: '@2xl:w-1/4',
    cell: ({ model, economyModel }) => (
      <>
        {model ?? <Faint>The first listed</Faint>}
        {economyModel && (
          <span className="block text-small text-ink-faint">Economy: {economyModel}</span>
        )}
      </>
    ),
  },
  {
    title: 'Levels',
    cell: ({ reasoningLevels }) => describeLevels(reasoningLevels) || <Faint>No choice</Faint>,
  },
  {
    title: 'Cost cap',
    cell: ({ maxUsd }) =>
      maxUsd === undefined ? <Faint>None</Faint> : describeAmount(maxUsd, 'usd'),
  },
];

export function ProfilesSection({ catalogue }: { catalogue: Catalogue }): ReactNode {
  const { config, models, mayManage, refresh } = catalogue;
  const [editing, setEditing] = useState<{ profile?: ProfileConfig }>();
  const [historyOf, setHistoryOf] = useState<string>();

  const add = mayManage && (
    <Button variant="primary" onClick={() => setEditing({})}>
      <Plus size={15} />
      New profile
    </Button>
  );
  const actions = (profile: ProfileConfig): ReactNode => (
    <>
      {!profile.default && (
        <RemoveEntry kind="profiles" name={profile.name} size="small" onRemoved={refresh} />
      )}
      <Button
        variant="quiet"
        size="small"
        aria-label={`History of ${profile.name}`}
        onClick={() => setHistoryOf(profile.name)}
      >
        History
      </Button>
      {mayManage && (
        <Button
          size="small"
          aria-label={`Edit ${profile.name}`}
          onClick={() => setEditing({ profile })}
        >
          Edit
        </Button>
      )}
    </>
  );
  return (
    <Section
      title="Profiles"
      description="What people and agents pick. A profile gives each stage of a turn its model and reasoning level."
      actions={add}
    >
      <Table
        label="Profiles"
        rows={config.profiles}
        rowKey={({ name }) => name}
        columns={[
          {
            title: 'Profile',
            className: '@2xl:w-1/4',
            cell: (profile) => <Title profile={profile} models={models} />,
          },
          ...COLUMNS,
        ]}
        actions={actions}
        empty={
          <EmptyState icon={Layers} title="No profiles">
            Every agent uses the first model that a provider lists.
          </EmptyState>
        }
      />
      {editing && (
        <ProfileDialog catalogue={catalogue} {...editing} onClose={() => setEditing(undefined)} />
      )}
      {historyOf && (
        <HistoryDialog
          catalogue={catalogue}
          name={historyOf}
          onClose={() => setHistoryOf(undefined)}
        />
      )}
    </Section>
  );
}

function Title({ profile, models }: { profile: ProfileConfig; models: ModelSummary[] }): ReactNode {
  const problem = models.find(
    (model) => model.problem && model.profiles.includes(profile.name),
  )?.problem;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-2">
        <span className="font-medium">{profile.name}</span>
        <Faint>v{profile.version}</Faint>
        {profile.default && <Badge tone="accent">Default</Badge>}
        {profile.disabled && <Badge tone="warning">Disabled</Badge>}
      </div>
      <span className="line-clamp-2 text-small text-ink-faint">{profile.description}</span>
      {problem && <span className="text-small text-danger">Cannot be used: {problem}.</span>}
    </>
  );
}
