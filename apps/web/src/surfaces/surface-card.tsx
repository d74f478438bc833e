import { checkSurface, resolveSurface, setValues, type Surface } from '@capstan/surfaces';
import { ListTree } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { humanize } from '../chat/answer/describe-tool.ts';
import type { Conversation } from '../state/conversation.ts';
import { Button } from '../ui/button.tsx';
import { Callout } from '../ui/callout.tsx';
import { lastGood, withValues } from './drawable.ts';
import { Inspector } from './inspector.tsx';
import { Widget } from './registry.tsx';
import { SurfaceStatus } from './surface-status.tsx';
import { useFocusHandover } from './use-focus-handover.ts';
import { HostContext, type Host } from './widgets/host.ts';

// Unlike `navigator.language`, this is always one that `Intl` takes.
export const LOCALE = new Intl.NumberFormat().resolvedOptions().locale;

interface SurfaceCardProps {
  conversation: Conversation;
  /** As the server has it. */
  surface: Surface;
}

export function SurfaceCard({ conversation, surface }: SurfaceCardProps): ReactNode {
  const { surfaces, surfaceActions } = conversation;
  const surfaceId = surface.id;
  const entries = useStore(surfaces.store, ({ listing }) => listing?.entries);
  const unsaved = useStore(surfaces.store, (state) => state.unsaved.get(surfaceId));
  const [inspecting, setInspecting] = useState(false);
  const ref = useFocusHandover(surfaceId);

  const refusal = useMemo(() => checkSurface(surface), [surface]);
  const shown = useMemo(() => {
    const drawn = refusal ? lastGood(entries ?? [], surfaceId) : withValues(surface, unsaved);
    return drawn && resolveSurface(drawn, LOCALE);
  }, [refusal, entries, surfaceId, surface, unsaved]);

  const host: Host = {
    set({ path }, value) {
      const isTaken = setValues(surface, { [path]: value }).outcome === 'set';
      if (isTaken) surfaces.set(surfaceId, path, value);
      return isTaken;
    },
    commit({ id, label, acts }) {
      void surfaces.save();
      if (acts) surfaceActions.change({ surfaceId, componentId: id, label });
    },
    press: ({ id, label }) => surfaceActions.press({ surfaceId, componentId: id, label }),
  };

  if (!shown && !refusal) return null;
  return (
    <section
      ref={ref}
      aria-label={`Widgets: ${humanize(surfaceId)}`}
      // The log around it would have a screen reader say every number of every frame of a drag.
      aria-live="off"
      className="space-y-3 rounded-2xl border bg-raised p-4 pb-2 shadow-card"
    >
      {refusal && (
        <Callout tone="warning" title="This page cannot show these widgets">
          {refusal.complaint} Reload the page, in case Capstan has been updated.
          {shown && ' Below is the last state that it can show.'}
        </Callout>
      )}
      {shown && (
        <div inert={refusal !== undefined} className="wrap-anywhere inert:opacity-60">
          <HostContext value={host}>
            <Widget shown={shown} />
          </HostContext>
        </div>
      )}
      <div className="flex items-end gap-2">
        <SurfaceStatus conversation={conversation} surfaceId={surfaceId} />
        <Button variant="quiet" size="small" className="-me-2" onClick={() => setInspecting(true)}>
          <ListTree size={14} className="text-ink-faint" />
          <span className="text-xs font-normal text-ink-faint">Inspect widgets</span>
        </Button>
      </div>
      {inspecting && (
        <Inspector surfaces={surfaces} surfaceId={surfaceId} onClose={() => setInspecting(false)} />
      )}
    </section>
  );
}
