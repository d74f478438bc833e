'use client';

import type { Schedule } from '@capstan/client';
import { useParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../data/loaded.tsx';
import { useResource } from '../../data/use-resource.ts';
import { useWorkspace } from '../../session/session.tsx';
import { PageHeader } from '../../shell/shell.tsx';
import { Callout } from '../../ui/callout.tsx';
import { PageBody } from '../../ui/page.tsx';
import { loadOffer, type Offer } from './offer.ts';
import { changeOf, fieldsOf } from './schedule-draft.ts';
import { ScheduleForm } from './schedule-form.tsx';

export function EditSchedulePage(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const { me } = useWorkspace();
  const resource = useResource(
    (client) => Promise.all([client.schedules.get(id), loadOffer(client)]),
    id,
  );
  return (
    <>
      <PageHeader title="Edit schedule" />
      <PageBody narrow>
        <Loaded resource={resource} what="the schedule">
          {([schedule, offer]) =>
            schedule.owner.id === me.id ? (
              <Editor key={schedule.id} schedule={schedule} offer={offer} />
            ) : (
              <Callout title="Only its owner can change a schedule" />
            )
          }
        </Loaded>
      </PageBody>
    </>
  );
}

function Editor({ schedule, offer }: { schedule: Schedule; offer: Offer }): ReactNode {
  const { schedules } = useWorkspace().client;
  // The page reads the schedule again on focus, but edits count from how the form was opened.
  const [opened] = useState(() => fieldsOf(schedule));
  return (
    <ScheduleForm
      offer={offer}
      schedule={schedule}
      initial={opened}
      onSave={(fields, usual) => schedules.update(schedule.id, changeOf(opened, fields, usual))}
    />
  );
}
