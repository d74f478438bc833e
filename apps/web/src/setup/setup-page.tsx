'use client';

import { useState, type ReactNode } from 'react';
import { useWorkspace } from '../session/session.tsx';
import { PageHeader } from '../shell/shell.tsx';
import { Callout } from '../ui/callout.tsx';
import { ChoiceCards } from '../ui/choice-cards.tsx';
import { ConnectionForm } from './connection-form.tsx';
import { PRESETS } from './presets.ts';

const CHOICES = PRESETS.map(({ id, title, note }) => ({ value: id, title, note }));

export function SetupPage(): ReactNode {
  const mayConfigure = useWorkspace().me.permissions.includes('config.manage');
  const [presetId, setPresetId] = useState(PRESETS[0].id);
  const preset = PRESETS.find(({ id }) => id === presetId) ?? PRESETS[0];

  return (
    <>
      <PageHeader title="Setup" />
      <div className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto max-w-xl space-y-6 px-4 pt-2 pb-12 md:pt-6">
          <div>
            <h2 className="text-2xl font-semibold tracking-tight">Connect a model</h2>
            <p className="mt-1.5 text-ink-soft">
              It becomes the default for your agents. If you test it first, people can also pick the
              provider’s other new models. Capstan calls the address from its own machine, and not
              before you ask it to.
            </p>
          </div>
          {mayConfigure ? (
            <>
              <ChoiceCards
                label="Provider"
                value={presetId}
                onChange={setPresetId}
                choices={CHOICES}
              />
              {/* A fresh form for each preset, so that one provider's key never goes to another. */}
              <ConnectionForm key={preset.id} preset={preset} />
            </>
          ) : (
            <Callout title="Only an administrator can connect a model">
              Your role does not allow changes to the configuration.
            </Callout>
          )}
        </div>
      </div>
    </>
  );
}
