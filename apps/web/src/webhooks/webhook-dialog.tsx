import { useState, type ReactNode } from 'react';
import { InputError } from '../api/errors.ts';
import { useWorkspace } from '../session/session.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Field, Input } from '../ui/field.tsx';
import { Fieldset } from '../ui/fieldset.tsx';
import { EVENT_WORDS, EVENTS } from './event-words.ts';

interface WebhookDialogProps {
  onMade: (secret: string) => void;
  onClose: () => void;
}

export function WebhookDialog({ onMade, onClose }: WebhookDialogProps): ReactNode {
  const { client } = useWorkspace();
  const [url, setUrl] = useState('');
  const [events, setEvents] = useState(EVENTS);

  async function make(): Promise<void> {
    if (events.length === 0) throw new InputError('Choose at least one thing to be told of.');
    onMade((await client.webhooks.create({ url: url.trim(), events })).secret);
  }

  return (
    <FormDialog title="New webhook" action="Add" onSubmit={make} onClose={onClose}>
      <Field label="Address" hint="Its host must be one that the operator allows.">
        <Input type="url" required placeholder="https://" value={url} onValueChange={setUrl} />
      </Field>
      <Fieldset title="Tell it when">
        {EVENTS.map((event) => (
          <Checkbox
            key={event}
            label={EVENT_WORDS[event]}
            checked={events.includes(event)}
            onChange={(isOn) =>
              setEvents(EVENTS.filter((one) => (one === event ? isOn : events.includes(one))))
            }
          />
        ))}
      </Fieldset>
    </FormDialog>
  );
}
