import type { AgentSummary } from '@capstan/client';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { originOf } from '../../agents/origin-of.ts';
import { useWorkspace } from '../../session/session.tsx';
import { Button } from '../../ui/button.tsx';
import { Menu, MenuChoices, MenuText } from '../../ui/menu.tsx';

interface AgentPickerProps {
  current: AgentSummary | undefined;
  onPick: () => void;
}

export function AgentPicker({ current, onPick }: AgentPickerProps): ReactNode {
  const { agents: list, me } = useWorkspace();
  const { agents = [], error } = useStore(list.store);
  if (!current) return <span className="truncate px-2.5 text-small text-ink-faint">{error}</span>;

  const choices = agents.map((agent) => ({
    value: agent.id,
    content: (
      <MenuText
        title={agent.name}
        detail={[originOf(agent, me), agent.description || modelOf(agent)]
          .filter(Boolean)
          .join(' · ')}
      />
    ),
  }));
  const trigger = (
    <Button variant="quiet" size="small" className="min-w-0 shrink!">
      <span className="sr-only">Agent:</span>
      <span className="truncate">{current.name}</span>
      <ChevronDown size={14} />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuChoices
        label="Agent"
        value={current.id}
        onChange={(id) => {
          list.pick(id);
          if (id !== current.id) onPick();
        }}
        choices={choices}
      />
    </Menu>
  );
}

/** A thread keeps its agent, so there is nothing to pick. */
export function AgentLabel({ name }: { name: string | undefined }): ReactNode {
  return (
    <span className="truncate ps-2.5 pe-1.5 text-small font-medium text-ink-soft">{name}</span>
  );
}

export function modelOf({ kind, model, scripted }: AgentSummary): string {
  if (kind === 'remote') return 'remote agent';
  return scripted ? 'scripted tour' : (model ?? 'no model');
}
