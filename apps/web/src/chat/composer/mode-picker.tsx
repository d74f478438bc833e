import type { AgentSummary } from '@capstan/client';
import { ChevronDown } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { MODES, MODE_WORDS } from '../../agents/modes.ts';
import type { Choices } from '../../state/choices.ts';
import { Button } from '../../ui/button.tsx';
import { Menu, MenuChoices, MenuText } from '../../ui/menu.tsx';

const CHOICES = MODES.map((value) => ({ value, content: <MenuText {...MODE_WORDS[value]} /> }));

interface ModePickerProps {
  choices: Choices;
  agent: AgentSummary;
}

/** Lets the person overrule the router of an agent that has one. */
export function ModePicker({ choices, agent }: ModePickerProps): ReactNode {
  const mode = useStore(choices.store, (chosen) => chosen.mode) ?? 'auto';
  const isOffered = agent.mode === 'auto';

  // A choice that can no longer be seen must not be sent.
  useEffect(() => {
    if (!isOffered && mode !== 'auto') choices.pickMode('auto');
  }, [choices, isOffered, mode]);

  if (!isOffered) return null;
  const trigger = (
    <Button variant="quiet" size="small" data-mode>
      <span className="sr-only">Mode:</span>
      {MODE_WORDS[mode].title}
      <ChevronDown size={14} />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuChoices
        label="Mode"
        value={mode}
        onChange={(picked) => choices.pickMode(picked as AgentSummary['mode'])}
        choices={CHOICES}
      />
    </Menu>
  );
}
