'use client';

import { FIRST_AGENT, type Capstan } from '@capstan/client';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { Loaded } from '../../data/loaded.tsx';
import { useResource } from '../../data/use-resource.ts';
import { useWorkspace } from '../../session/session.tsx';
import { NotAllowed } from '../../shell/not-allowed.tsx';
import { PageHeader } from '../../shell/shell.tsx';
import { PageBody } from '../../ui/page.tsx';
import { loadOffer, type Offer } from './offer.ts';
import { definitionOf, newFields, type ScheduleFields } from './schedule-draft.ts';
import { ScheduleForm } from './schedule-form.tsx';

export function NewSchedulePage(): ReactNode {
  const mayCreate = useWorkspace().may('schedules.create');
  return (
    <>
      <PageHeader title="New schedule" />
      {mayCreate ? <NewScheduleBody /> : <NotAllowed needs="schedules.create" />}
    </>
  );
}

function NewScheduleBody(): ReactNode {
  const { schedules } = useWorkspace().client;
  const threadId = useSearchParams().get('thread');
  const start = useResource((client) => loadStart(client, threadId), threadId);
  return (
    <PageBody
      narrow
      description={
        threadId && 'This is taken from your chat. A run sees none of the chat, nor its files.'
      }
    >
      <Loaded resource={start} what={threadId ? 'the chat' : 'the agents'}>
        {({ offer, initial }) => (
          <ScheduleForm
            key={threadId}
            offer={offer}
            initial={initial}
            onSave={(fields, usual) => schedules.create(definitionOf(fields, usual))}
          />
        )}
      </Loaded>
    </PageBody>
  );
}

async function loadStart(
  client: Capstan,
  threadId: string | null,
): Promise<{ offer: Offer; initial: ScheduleFields }> {
  const [offer, fromChat] = await Promise.all([
    loadOffer(client),
    threadId ? client.schedules.draftFrom(threadId) : undefined,
  ]);
  const agent = offer.agents.find(({ id }) => id === FIRST_AGENT) ?? offer.agents[0];
  const draft = fromChat ?? {
    name: '',
    prompt: '',
    agent: agent?.id ?? FIRST_AGENT,
    profile: null,
  };
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return { offer, initial: newFields(draft, timeZone) };
}
