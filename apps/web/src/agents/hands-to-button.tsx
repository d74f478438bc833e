import type { AgentRef, PersonalAgent } from '@capstan/client';
import { useState, type ReactNode } from 'react';
import { useWorkspace } from '../session/session.tsx';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { FormDialog } from '../ui/dialog.tsx';
import { Faint } from '../ui/faint.tsx';
import { Field, Input } from '../ui/field.tsx';

const FEW = 8;

/** An agent that can be granted. Only a personal one has a maker. */
export type Addressee = Pick<PersonalAgent, 'id' | 'name' | 'description'> &
  Partial<Pick<PersonalAgent, 'maker' | 'shared'>>;

interface HandsToProps {
  holder: AgentRef & { handsTo: string[] };
  /** Every agent there is. */
  agents: Addressee[];
  onChanged: () => Promise<unknown>;
}

/** Opens the list of those whom an agent may hand work to. */
export function HandsToButton(props: HandsToProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button
        variant="quiet"
        size="small"
        aria-label={`Handoffs of ${props.holder.name}`}
        onClick={() => setIsOpen(true)}
      >
        Handoffs
      </Button>
      {isOpen && <HandsToDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function HandsToDialog(props: HandsToProps & { onClose: () => void }): ReactNode {
  const { holder, agents, onChanged, onClose } = props;
  const { client } = useWorkspace();
  // Only what was clicked is sent, so a grant that someone else revoked meanwhile stays revoked.
  const [clicked, setClicked] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [search, setSearch] = useState('');

  async function save(): Promise<void> {
    const changes = [...clicked].toSorted(([, one], [, other]) => Number(one) - Number(other));
    try {
      for (const [id, isGranted] of changes) {
        await (isGranted
          ? client.agents.grant(holder.id, id)
          : client.agents.revoke(holder.id, id));
      }
    } finally {
      await onChanged();
    }
  }

  const gone = holder.handsTo
    .filter((id) => id === holder.id || !agents.some((agent) => agent.id === id))
    .map((id) => ({ id, name: id, description: 'This grant reaches nobody.' }));
  const isHeld = ({ id }: Addressee): number => Number(holder.handsTo.includes(id));
  const others = agents.filter(({ id }) => id !== holder.id);
  const choices = [...gone, ...others.toSorted((one, other) => isHeld(other) - isHeld(one))];
  const shown = choices.filter((agent) =>
    `${agent.name} ${hintOf(agent)}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <FormDialog
      title={`Whom ${holder.name} may hand work to`}
      description="It needs no approval to ask them, and reaches only those that its person can see. Removing one stops the next handoff."
      action="Save"
      onSubmit={save}
      onClose={onClose}
    >
      {choices.length > FEW && (
        <Field hideLabel label="Find an agent">
          <Input
            type="search"
            placeholder="Find an agent"
            value={search}
            onValueChange={setSearch}
          />
        </Field>
      )}
      {shown.map((agent) => (
        <Checkbox
          key={agent.id}
          label={agent.name}
          hint={hintOf(agent)}
          checked={clicked.get(agent.id) ?? holder.handsTo.includes(agent.id)}
          onChange={(checked) => setClicked(new Map(clicked).set(agent.id, checked))}
        />
      ))}
      {shown.length === 0 && (
        <p>
          <Faint>{search ? 'No agent matches.' : 'There is no other agent.'}</Faint>
        </p>
      )}
    </FormDialog>
  );
}

function hintOf({ maker, shared, description }: Addressee): string {
  const origin = maker && (shared ? `By ${maker.name}` : `Private to ${maker.name}`);
  return [origin, description].filter(Boolean).join(' · ');
}
