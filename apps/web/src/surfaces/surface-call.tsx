import { SHOW_SURFACE, type ToolCard, type ToolPart } from '@capstan/client';
import { lazy, Suspense, use, useState, type ReactNode } from 'react';
import { ConversationContext } from '../chat/actions/conversation-context.ts';
import { Remark } from '../chat/answer/notice.tsx';
import { Button } from '../ui/button.tsx';
import { Callout } from '../ui/callout.tsx';
import { Inspector } from './inspector.tsx';
import { Outline } from './outline.tsx';

// The catalogue and the evaluator are of no use to a chat without a surface.
const PlacedSurface = lazy(async () => ({
  default: (await import('./placed-surface.tsx')).PlacedSurface,
}));
const CutOffCall = lazy(async () => ({
  default: (await import('./placed-surface.tsx')).CutOffCall,
}));

/** What came of a call, if it was one that shows surfaces. */
export function SurfaceCall({ part }: { part: ToolPart }): ReactNode {
  const { card, key, name, result } = part;
  const conversation = use(ConversationContext);
  if (name === SHOW_SURFACE && result !== undefined && !card && conversation) {
    return (
      <Suspense>
        <CutOffCall conversation={conversation} callKey={key} />
      </Suspense>
    );
  }
  if (card?.kind === 'surface_refused') return <Refused {...card} />;
  if (card?.kind !== 'surface') return null;
  return card.surfaces.map(({ surfaceId, effect, outline }) => {
    if (effect === 'deleted') return <Remark key={surfaceId} text="The widgets were removed." />;
    if (!conversation) return <Outline key={surfaceId} text={outline} />;
    return (
      <Suspense key={surfaceId}>
        <PlacedSurface {...{ conversation, surfaceId, outline }} callKey={key} />
      </Suspense>
    );
  });
}

function Refused({ refusal, final }: ToolCard & { kind: 'surface_refused' }): ReactNode {
  const conversation = use(ConversationContext);
  const [inspecting, setInspecting] = useState(false);
  if (!final) return <Remark text={`Sent back to be corrected. ${refusal.complaint}`} />;
  const inspect = conversation && (
    <Button size="small" onClick={() => setInspecting(true)}>
      Inspect
    </Button>
  );
  return (
    <>
      <Callout tone="warning" title="These widgets were refused" actions={inspect}>
        {refusal.complaint} Nothing was changed.
      </Callout>
      {inspecting && conversation && (
        <Inspector surfaces={conversation.surfaces} onClose={() => setInspecting(false)} />
      )}
    </>
  );
}
