import { checkSurface, resolveSurface, setValues, type Surface } from '@capstan/surfaces';
import { useState, type ReactNode } from 'react';
import { humanize } from '../chat/answer/describe-tool.ts';
import { Widget } from '../surfaces/registry.tsx';
import { LOCALE } from '../surfaces/surface-card.tsx';
import { HostContext, type Host } from '../surfaces/widgets/host.ts';
import { Callout } from '../ui/callout.tsx';

/** A reader can try other values, which stay in their tab and reach no agent. */
export function SharedSurface({ shared }: { shared: Surface }): ReactNode {
  const [surface, setSurface] = useState(shared);
  const [hasPressed, setHasPressed] = useState(false);
  const refusal = checkSurface(surface);
  if (refusal) {
    return (
      <Callout tone="warning" title="This page cannot show these widgets">
        {refusal.complaint}
      </Callout>
    );
  }

  const host: Host = {
    set({ path }, value) {
      const setting = setValues(surface, { [path]: value });
      if (setting.outcome === 'set') setSurface(setting.surface);
      return setting.outcome === 'set';
    },
    commit() {},
    press: () => setHasPressed(true),
  };
  const shown = resolveSurface(surface, LOCALE);
  if (!shown) return null;
  return (
    <section
      aria-label={`Widgets: ${humanize(surface.id)}`}
      className="space-y-3 rounded-2xl border bg-raised p-4 wrap-anywhere shadow-card"
    >
      <HostContext value={host}>
        <Widget shown={shown} />
      </HostContext>
      <p role="status" className="text-xs text-ink-faint">
        {hasPressed
          ? 'Only the owner of this chat can use its buttons.'
          : 'What you change here is not saved.'}
      </p>
    </section>
  );
}
